/** Every finished trick of a position, since the learner did not see them played. */

import { cardText } from "../cards.js";
import { el } from "../dom.js";
import { cardName, playerName } from "../words.js";

/** @import { State } from "../table/table.js" */

const SEAT_COLUMNS = ["W", "N", "E", "S"];

/** @param {State} state */
export function trickList({ tricks, seat: own }) {
  const rows = tricks
    .filter((trick) => trick.winner)
    .map(({ plays }, at) => {
      const cells = SEAT_COLUMNS.map((seat) => cell(plays, seat));
      return el("tr", {}, el("th", { scope: "row" }, at + 1), cells);
    });
  if (!rows.length) return null;
  const heads = ["Trick", ...SEAT_COLUMNS.map((seat) => playerName(seat, own))].map((head) =>
    el("th", { scope: "col" }, head),
  );
  return el(
    "table",
    { class: "data trick-list" },
    el("caption", {}, "Tricks so far ", el("span", { class: "muted" }, "(the lead is boxed)")),
    el("thead", {}, el("tr", {}, heads)),
    el("tbody", {}, rows),
  );
}

/** @param {[seat: string, card: string][]} plays @param {string} seat */
function cell(plays, seat) {
  const at = plays.findIndex((play) => play[0] === seat);
  const name = cardText(cardName(plays[at][1]));
  if (at) return el("td", {}, name);
  const led = el("span", { class: "visually-hidden" }, " led");
  return el("td", {}, el("span", { class: "was-led" }, name, led));
}
