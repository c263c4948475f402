/** Cards in the order that the learner has chosen. */

import { el } from "./dom.js";
import { preferences } from "./preferences.js";
import { cardName, SUIT_SYMBOLS, spokenName } from "./words.js";

export const RANKS = [..."23456789TJQKA"];

/** @returns {(keyof typeof SUIT_SYMBOLS)[]} */
function suitOrder() {
  return preferences.handOrder === "suits" ? ["C", "D", "H", "S"] : ["C", "D", "S", "H"];
}

/** @param {string[]} cards */
export function sorted(cards) {
  const ranks = preferences.handOrder === "high_first" ? RANKS.toReversed() : RANKS;
  const deck = suitOrder().flatMap((suit) => ranks.map((rank) => rank + suit));
  return deck.filter((card) => cards.includes(card));
}

/** Cards written a suit to a line, as in a newspaper column. @param {string[]} cards */
export function suitLines(cards) {
  const rank = (/** @type {string} */ card) =>
    el(
      "span",
      { "data-card": card, role: "img", "aria-label": spokenName(card) },
      cardName(card).slice(0, -1),
    );
  return suitOrder().map((suit) => {
    const held = sorted(cards.filter((card) => card[1] === suit));
    return el(
      "div",
      { class: `suit-line suit-${suit}` },
      el("b", { "aria-hidden": "true" }, SUIT_SYMBOLS[suit]),
      held.length ? held.map(rank) : el("span", { "aria-hidden": "true" }, "–"),
    );
  });
}
