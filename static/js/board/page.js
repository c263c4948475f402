/** Sets up a page's board, and opens it where the learner most wants to be. */

import { pageData } from "../dom.js";
import { Board } from "./board.js";
import { couldStop } from "./hindsight.js";
import { turnName } from "./line.js";

/** @type {import("./board.js").Data} */
const data = pageData("board-data");
const element = /** @type {HTMLElement} */ (document.getElementById("board"));
export const board = new Board(element, data);
const { root } = board;

/** The decision that an address such as "#turn-7" names, or -1. @param {string} hash */
function decisionOf(hash) {
  return root.decisionAt(Number(hash.match(/^#turn-(\d+)$/)?.[1]));
}

/** @param {string} hash */
function goTo(hash) {
  if (decisionOf(hash) < 0) return false;
  board.go(root, decisionOf(hash));
  return true;
}

function open() {
  const last = root.steps.length - 1;
  const { choices } = root.steps[last];
  const firstGraded = root.steps.findIndex((step) => step.mark);
  if (goTo(location.hash)) return;
  if (data.moments.length) board.moments.offer(data.moments[0]);
  else if (root.ending) board.go(root, Math.max(firstGraded, 0));
  else if (data.kind === "shared") board.go(root, last);
  else board.go(root, last, { told: choices?.advice, lifted: choices?.options[0].cards });
}

/** So that a reload, or Back from a lesson, finds the same turn. */
function rememberTurn() {
  const { line, step, moments } = board;
  const hash = moments.isOpen ? "" : `#turn-${line.kind.firstTurn ?? step.turn}`;
  if (hash !== location.hash)
    history.replaceState(null, "", hash || location.pathname + location.search);
}

/** The page's buttons for one position follow the board, along the real round. */
function offerTurn() {
  const [playOn, share] = ["play-on", "share-turn"].map((id) => document.getElementById(id));
  if (!playOn || board.line !== root) return;
  const { turn, code } = board.decision;
  const name = turnName(turn).toLowerCase();
  Object.assign(playOn, { hidden: false, textContent: `Play on from ${name}` }).dataset.turn =
    String(turn);
  if (!share) return;
  Object.assign(share, {
    hidden: false,
    textContent: `Share ${name}`,
  }).dataset.share = `/deals/${code}`;
}

/** A teacher sets the decision that is on the board, in whichever line. */
function offerToSet() {
  for (const link of document.querySelectorAll("a[data-set]")) {
    const { code = board.line.code } = board.decision;
    const address = new URL(/** @type {HTMLAnchorElement} */ (link).href);
    address.searchParams.set("code", code);
    link.setAttribute("href", address.pathname + address.search);
  }
}

open();
offerTurn();
offerToSet();
board.table.keepInReach({
  label: board.moments.isOpen ? "Try it again" : "Go to the cards",
  after: document.querySelector(".story, main > .notice") ?? element,
});
board.onShow = () => {
  board.table.keepInReach(null);
  if (root.ending) rememberTurn();
  offerTurn();
  offerToSet();
};
addEventListener("hashchange", () => goTo(location.hash));
document.getElementById("could-stop")?.addEventListener("click", () => couldStop(board));
for (const link of document.querySelectorAll("a[href^='#turn-']")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    goTo(link.getAttribute("href") ?? "");
    board.table.scrollTo("cards");
    board.table.focus("coach");
  });
}
