/** The review of one round. */

import { pageData } from "../dom.js";
import { onPress, sayBeside } from "./buttons.js";
import { Moments } from "./moments.js";
import { ask } from "./position.js";
import { Viewer } from "./viewer.js";

const { moments, steps, slips } = pageData("review-data");
const more = /** @type {HTMLDetailsElement} */ (document.getElementById("more"));
/** @type {Viewer | undefined} */
let viewer;

/** Made only when wanted, because a new table takes the keyboard and speaks. */
function openViewer() {
  more.open = true;
  return (viewer ??= new Viewer(steps));
}

/** @param {string} hash as in "#turn-7" */
function showTurnOf(hash) {
  const turn = hash.match(/^#turn-(\d+)$/)?.[1];
  if (turn) openViewer().showTurn(Number(turn));
}

if (moments.length) new Moments(moments);
more.addEventListener("toggle", () => more.open && openViewer());
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#turn-']");
  if (!link) return;
  event.preventDefault();
  showTurnOf(link.getAttribute("href"));
});
onPress("[data-show-me]", async (button) => {
  const punishment = await ask("punishment", slips[button.dataset.showMe]);
  if (punishment.steps.length) openViewer().showPunishment(punishment);
  else sayBeside(button, punishment.sentence);
});
showTurnOf(location.hash);
