/** What came before a position, since the learner did not see it played. */

import { cardText } from "./cards.js";
import { el } from "./dom.js";
import { cardName, cardNames, playerName, SEAT_NAMES } from "./words.js";

/** @import { State } from "./table/table.js" */

const SEAT_COLUMNS = ["W", "N", "E", "S"];

/** The pass and every finished trick, if there is either. @param {State} state */
export function soFar(state) {
  const parts = [passLine(state), trickList(state)];
  return parts.some(Boolean) ? el("div", { class: "so-far" }, parts) : null;
}

/** For the coach to add, since on a phone the list is off the screen. @param {State} state */
export function whereTricksAre({ tricks }) {
  return tricks.some((trick) => trick.winner) ? " The tricks so far are listed below." : "";
}

/** @param {State} state */
export function trickList({ tricks, seat: own }) {
  const rows = tricks
    .filter((trick) => trick.winner)
    .map((trick, at) => {
      const cells = SEAT_COLUMNS.map((seat) => cell(trick, seat));
      return el("tr", {}, el("th", { scope: "row" }, at + 1), cells);
    });
  if (!rows.length) return null;
  const heads = ["Trick", ...SEAT_COLUMNS.map((seat) => playerName(seat, own))].map((head) =>
    el("th", { scope: "col" }, head),
  );
  const key = el("span", { class: "muted" }, "(▸ led, ", el("u", {}, "underlined"), " won)");
  return el(
    "table",
    { class: "data trick-list" },
    el("caption", {}, "Tricks so far ", key),
    el("thead", {}, el("tr", {}, heads)),
    el("tbody", {}, rows),
  );
}

/** @param {State} state */
function passLine({ passed, received, passes_to: receiver, receives_from: giver }) {
  if (!passed.length) return null;
  /** @type {Record<string, string>} */
  const names = SEAT_NAMES;
  const gave = `You passed the ${cardNames(passed)} to ${names[receiver]}.`;
  const got = received.length ? ` ${names[giver]} passed you the ${cardNames(received)}.` : "";
  return el("p", {}, cardText(gave + got));
}

/** @param {State["tricks"][number]} trick @param {string} seat */
function cell({ plays, winner }, seat) {
  const at = plays.findIndex((play) => play[0] === seat);
  const roles = [at === 0 && "led", seat === winner && "won"].filter(Boolean);
  const spoken = el(
    "span",
    { class: "visually-hidden" },
    roles.map((role) => `, ${role}`),
  );
  return el("td", { class: roles.join(" ") }, cardText(cardName(plays[at][1])), spoken);
}
