/** The table in words, for a screen reader. */

import { counted, listed, playerName, SEATS, SUIT_NAMES, spokenName } from "../words.js";

/** @import { Frame, Play } from "./frames.js" */

/** @param {Play} play @param {number} at its place in the trick @param {string} own */
export function playInWords([seat, card], at, own) {
  return `${playerName(seat, own)} ${at ? "played" : "led"} the ${spokenName(card)}`;
}

/** @param {string[]} cards in the order shown */
export function handInWords(cards) {
  if (!cards.length) return "You have no cards left.";
  const suits = [...Map.groupBy(cards, (card) => card[1])].map(([suit, held]) => {
    const ranks = held.map((card) => spokenName(card).split(" ")[0]);
    return `${listed(ranks)} of ${SUIT_NAMES[/** @type {keyof typeof SUIT_NAMES} */ (suit)]}`;
  });
  return `You hold ${counted(cards.length, "card")}: ${suits.join("; ")}.`;
}

/** @param {Frame} frame */
export function trickInWords({ plays, seat: own, won }) {
  const said = plays.map((play, at) => `${playInWords(play, at, own)}.`);
  return [...said, won?.line ?? ""].join(" ").trim() || "Nobody has played to this trick yet.";
}

/** @param {Frame} frame @param {{totals: boolean}} shows */
export function scoreInWords({ seat: own, taken, scores, broken }, { totals }) {
  const said = SEATS.map((seat) => {
    const total = totals ? `, total ${scores[seat]}` : "";
    return `${playerName(seat, own)}: ${counted(taken[seat], "point")} this round${total}.`;
  });
  return `${said.join(" ")} Hearts are ${broken ? "" : "not "}broken.`;
}
