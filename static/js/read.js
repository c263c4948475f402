/** The coach's read of the hidden cards, on the analysis board and in the tracker. */

import { sorted } from "./card_order.js";
import { cardText } from "./cards.js";
import { el } from "./dom.js";
import { cardName, playerName } from "./words.js";

/**
 * @typedef {object} Read see tutor/coach/read.py
 * @property {{card: string, where: string, clue: string}[]} cards
 * @property {string[]} suits
 * @property {Record<string, Record<string, number>>} chances
 * @property {string[]} seats
 */

const STEP = 5;

/** To the nearest 5 in 100. @param {number} chance @param {boolean} isExact 0 and 1 are proofs */
export function percent(chance, isExact) {
  const rounded = STEP * Math.round((100 * chance) / STEP);
  if (isExact && chance === 0) return "no";
  if (isExact && chance === 1) return "sure";
  if (rounded === 0) return chance ? `<${STEP}%` : "0%";
  return rounded === 100 && chance < 1 ? `>${100 - STEP}%` : `${rounded}%`;
}

/**
 * @param {Read} read
 * @param {Record<string, string[]>} [hands] the truth, to set beside it
 * @param {string} [found] marks where a card really is
 */
export function readPanel({ cards, suits, chances, seats }, hands = {}, found = "") {
  /** @param {string} card */
  const row = (card) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, cardText(cardName(card))),
      seats.map((seat) => {
        const isThere = hands[seat]?.includes(card);
        const truth = isThere && el("b", { class: "truth" }, ` ✓ ${found}`);
        return el("td", {}, percent(chances[card][seat], true), truth);
      }),
    );
  /** @param {unknown[]} bodies */
  const table = (bodies) => {
    const heads = ["Card", ...seats.map((seat) => playerName(seat, ""))];
    const head = el(
      "tr",
      {},
      heads.map((words) => el("th", { scope: "col" }, words)),
    );
    return el("table", { class: "data read" }, el("thead", {}, head), bodies);
  };
  const clues = cards.map(({ card, where, clue }) => {
    const words = el("td", { colspan: 4 }, el("b", {}, where), " ", cardText(clue));
    return el("tbody", { "data-read": card }, row(card), el("tr", { class: "clue" }, words));
  });
  const every = sorted(Object.keys(chances));
  if (!every.length) return el("p", {}, "Every card has been seen.");
  return el(
    "div",
    { class: "read-panel" },
    clues.length ? table(clues) : el("p", {}, "None of the cards still out is a danger."),
    suits.length > 0 &&
      el(
        "ul",
        {},
        suits.map((line) => el("li", {}, cardText(line))),
      ),
    el(
      "details",
      {},
      el("summary", {}, "Every card still out"),
      table([el("tbody", {}, every.map(row))]),
    ),
  );
}
