/** The table in words, for a screen reader. */

import { counted, figure, listed, playerName, SEATS, SUIT_NAMES, spokenName } from "../words.js";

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
export function scoreInWords(frame, { totals }) {
  const { seat: own, taken, scores, broken, jackTaker } = frame;
  const said = SEATS.map((seat) => {
    const total = totals ? `, total ${figure(scores[seat])}` : "";
    const jack = seat === jackTaker ? ` with the ${spokenName("JD")}` : "";
    return `${playerName(seat, own)}: ${counted(taken[seat], "point")} this round${jack}${total}.`;
  });
  const hearts = frame.hearts_wait ? `are ${broken ? "" : "not "}broken` : "may be led at any time";
  return `${said.join(" ")} Hearts ${hearts}.`;
}
