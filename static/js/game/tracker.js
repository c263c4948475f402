/** What a player with a perfect memory would know. */

import { suitLines } from "../card_order.js";
import { cardText } from "../cards.js";
import { el } from "../dom.js";
import { SEAT_NAMES, SUIT_NAMES, cardNames, listed } from "../words.js";

/** @param {any} tracker as the coach gives it */
export function trackerPanel({ out, voids, queen, jack, passed, received }) {
  const runOut = Object.entries(SEAT_NAMES).map(([seat, name]) => {
    const suits = voids
      .filter((each) => each.seat === seat)
      .map((each) => `${SUIT_NAMES[each.suit]} (trick ${each.trick})`);
    return suits.length > 0 && seat !== "S" && `${name} is out of ${listed(suits)}.`;
  });
  const facts = [
    queen.message,
    jack?.message,
    ...runOut,
    passed && passLine(passed),
    received && receivedLine(received),
  ];
  return el(
    "div",
    { class: "tracker" },
    el("b", {}, "Cards the others still hold"),
    el("div", { class: "still-out" }, suitLines(Object.values(out).flat())),
    el(
      "ul",
      {},
      facts.filter(Boolean).map((fact) => el("li", {}, cardText(fact))),
    ),
  );
}

/** Both halves of the pass, for someone who did not see it made. @param {any} tracker */
export function passSummary({ passed, received }) {
  return `You passed the ${cardNames(passed.cards)} to ${SEAT_NAMES[passed.to]}. ${receivedLine(received)}`;
}

/** @param {{to: string, cards: string[], unplayed: string[]}} passed */
function passLine({ to, cards, unplayed }) {
  const held = unplayed.length === cards.length ? "all three" : `the ${cardNames(unplayed)}`;
  const rest = unplayed.length ? `still holds ${held}` : "has played them all";
  return `You passed the ${cardNames(cards)} to ${SEAT_NAMES[to]}, who ${rest}.`;
}

/** @param {{from: string, cards: string[]}} received */
function receivedLine({ from, cards }) {
  return `${SEAT_NAMES[from]} passed you the ${cardNames(cards)}.`;
}
