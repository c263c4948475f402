/** A sideways swipe, as in turning a page. */

const SHORTEST_PX = 40;

/** @param {HTMLElement} element @param {(by: number) => void} onStep 1 for a swipe to the left */
export function followSwipes(element, onStep) {
  /** @type {?Touch} */
  let start = null;
  const begin = (/** @type {TouchEvent} */ { touches }) => {
    start = touches.length === 1 ? touches[0] : null;
  };
  const end = (/** @type {TouchEvent} */ { changedTouches: [touch] }) => {
    // On a page that is zoomed in, the finger is moving the page.
    if (!start || (visualViewport?.scale ?? 1) > 1) return;
    const across = start.clientX - touch.clientX;
    const down = Math.abs(start.clientY - touch.clientY);
    if (Math.abs(across) >= Math.max(SHORTEST_PX, 2 * down)) onStep(Math.sign(across));
  };
  element.addEventListener("touchstart", begin, { passive: true });
  element.addEventListener("touchend", end, { passive: true });
}
