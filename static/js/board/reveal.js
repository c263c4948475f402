/** Scrolls to the start of an answer, and no further, since the table should stay in view. */

/** Shares of the screen's height. Under a table there is no keeping it in view anyway. */
const BESIDE_TABLE = 0.3;
const UNDER_TABLE = 0.55;
const MARGIN_PX = 8;

/** @param {Element} answer */
export function reveal(answer) {
  const { top, left, height } = answer.getBoundingClientRect();
  const share = left > innerWidth / 2 ? BESIDE_TABLE : UNDER_TABLE;
  const hidden = top + Math.min(height, share * innerHeight) + MARGIN_PX - innerHeight;
  if (hidden > 0) scrollBy(0, hidden);
}
