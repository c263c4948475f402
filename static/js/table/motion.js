/** Movement and timing. Without motion the pauses remain, so that each card can still be read. */

import { pace } from "../preferences.js";

const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** One showing of moves. It can be hurried to its end, or cancelled by a newer one. */
export class Run {
  hurried = false;
  cancelled = false;
  #wake = () => {};

  /** @param {number} milliseconds @returns {Promise<boolean>} whether to go on */
  async pause(milliseconds) {
    if (!this.hurried) {
      await new Promise((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, milliseconds);
      });
    }
    return !this.cancelled;
  }

  hurry() {
    this.hurried = true;
    this.#wake();
  }

  cancel() {
    this.cancelled = true;
    this.hurry();
  }
}

/** Bring a node to where it now is. @param {HTMLElement} node @param {DOMRect} place */
export function flyFrom(node, place, delay = 0) {
  if (stillness.matches) return;
  const away = { transform: offset(node, place), opacity: delay ? 0 : 1 };
  const timing = { duration: pace().travel, delay, easing: EASING, fill: "backwards" };
  const flight = node.animate([away, { transform: "none", opacity: 1 }], timing);
  // On its way it passes over other cards, and must not take a tap that is meant for them.
  node.style.pointerEvents = "none";
  flight.onfinish = flight.oncancel = () => node.style.removeProperty("pointer-events");
}

/** Send nodes away, and remove them. @param {Element[]} nodes @param {DOMRect} place */
export function flyAway(nodes, place) {
  const ends = stillness.matches ? [] : nodes.map((node) => offset(node, place));
  nodes.forEach((node, at) => {
    if (!ends[at]) return node.remove();
    node.inert = true;
    node.removeAttribute("data-card");
    const path = [
      { transform: "none" },
      { opacity: 1, offset: 0.6 },
      { transform: ends[at], opacity: 0 },
    ];
    const flight = node.animate(path, { duration: pace().travel * 1.3, easing: "ease-in-out" });
    flight.onfinish = flight.oncancel = () => node.remove();
  });
}

/** @param {Element} node @param {DOMRect} place */
function offset(node, place) {
  const box = node.getBoundingClientRect();
  const x = place.x + place.width / 2 - (box.x + box.width / 2);
  const y = place.y + place.height / 2 - (box.y + box.height / 2);
  const scale = Math.min(1, Math.max(0.5, place.height / box.height));
  return `translate(${x}px, ${y}px) scale(${scale})`;
}
