/** The class's choices, above the board. The coach gives no verdict until one is picked. */

import { ask } from "../board/asking.js";
import { board } from "../board/page.js";
import { keep, kept } from "../tab_memory.js";

const NAMES_HIDDEN = "names hidden";
const { root } = board;
const last = root.steps.length - 1;
const buttons = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-cards]")]);

/** @param {HTMLElement} picked */
function tellAbout(picked) {
  const cards = picked.dataset.cards ?? "";
  board.when(ask(root.steps[last], "move", { cards }), ({ option }) => {
    board.go(root, last, { told: option.told, lifted: cards.split(" ") });
    picked.ariaPressed = "true";
  });
}

if (!root.ending) {
  const text = "Pick a move above, or try any card, to hear what I think of it.";
  board.go(root, last, buttons.length ? { told: { title: "Which is best?", text } } : {});
}
const { onShow } = board;
board.onShow = () => {
  onShow();
  for (const button of buttons) button.ariaPressed = "false";
};
for (const button of buttons) button.addEventListener("click", () => tellAbout(button));

const hideNames = /** @type {?HTMLInputElement} */ (document.getElementById("hide-names"));
if (hideNames) {
  // The page comes with them hidden, so that none flashes on the projector.
  hideNames.checked = Boolean(kept(NAMES_HIDDEN));
  hideNames.addEventListener("change", () => keep(NAMES_HIDDEN, hideNames.checked));
}
