/** What a player with a perfect memory would know and, on request, what the coach makes of it. */

import { ApiError, get } from "../api.js";
import { suitLines } from "../card_order.js";
import { cardText } from "../cards.js";
import { el, fill } from "../dom.js";
import { readPanel } from "../read.js";
import { cardNames, listed, playerName, SEAT_NAMES, SUIT_NAMES } from "../words.js";

/** Whether the read was left open, so that it stays so as the round goes on. */
let isReadOpen = false;

/** @param {{id: string, version: number, sealed: boolean, tracker: any}} game */
export function trackerPanel(game) {
  const { out, voids, queen, jack, passed, received } = game.tracker;
  const runOut = Object.entries(SEAT_NAMES).map(([seat, name]) => {
    const suits = voids
      .filter((/** @type {{seat: string}} */ each) => each.seat === seat)
      .map(
        (/** @type {{suit: keyof typeof SUIT_NAMES, trick: number}} */ each) =>
          `${SUIT_NAMES[each.suit]} (trick ${each.trick})`,
      );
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
    !game.sealed && Object.values(out).flat().length > 0 && coachsRead(game),
  );
}

/** @param {{id: string, version: number}} game */
function coachsRead({ id, version }) {
  const answer = el("div");
  const ontoggle = async () => {
    isReadOpen = details.hasAttribute("open");
    if (!isReadOpen || answer.firstChild || !details.checkVisibility()) return;
    try {
      fill(answer, readPanel(await get(`/api/games/${id}/read?version=${version}`)));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(answer, el("p", {}, error.message));
    }
  };
  const summary = el("summary", {}, "Who probably has what?");
  const details = el("details", { open: isReadOpen, ontoggle }, summary, answer);
  return details;
}

/** Both halves of the pass, for someone who did not see it made. @param {any} tracker */
export function passSummary({ passed, received }) {
  return `You passed the ${cardNames(passed.cards)} to ${playerName(passed.to, "")}. ${receivedLine(received)}`;
}

/** @param {{to: string, cards: string[], unplayed: string[]}} passed */
function passLine({ to, cards, unplayed }) {
  const held = unplayed.length === cards.length ? "all three" : `the ${cardNames(unplayed)}`;
  const rest = unplayed.length ? `still holds ${held}` : "has played them all";
  return `You passed the ${cardNames(cards)} to ${playerName(to, "")}, who ${rest}.`;
}

/** @param {{from: string, cards: string[]}} received */
function receivedLine({ from, cards }) {
  return `${playerName(from, "")} passed you the ${cardNames(cards)}.`;
}
