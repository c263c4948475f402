/** Tables of scores. The learner comes first, then the others in the order of play. */

import { cardText } from "../cards.js";
import { el } from "../dom.js";
import { figure, playerName } from "../words.js";

const COLUMNS = ["S", "W", "N", "E"];

/**
 * @typedef {Record<string, number>} Scores
 * @typedef {{number: number, scores: Scores, shooter: ?string, jack_taker: ?string}} Round
 * @typedef {[label: string, scores: Scores, notes?: (seat: string) => string]} Row
 */

/**
 * A single round has none, unless it began part of the way through a game.
 * @param {{side: ?object, table: {scores: Scores}}} game
 */
export function hasTotals({ side, table }) {
  return !side || Object.values(table.scores).some(Boolean);
}

/** @param {string} caption @param {Row[]} rows @param {Row} [total] its lowest scores are marked */
export function scoreTable(caption, rows, total) {
  const lowest = total && Math.min(...Object.values(total[1]));
  const isLevel = total && COLUMNS.every((seat) => total[1][seat] === lowest);
  const line = (/** @type {Row} */ row) => {
    const [label, scores, notes] = row;
    const cell = (/** @type {string} */ seat) => {
      const isLowest = row === total && !isLevel && scores[seat] === lowest;
      const note = notes?.(seat);
      const aside = note && [" ", el("small", {}, cardText(`(${note})`))];
      return el("td", { class: isLowest && "lowest" }, figure(scores[seat]), aside);
    };
    return el("tr", {}, el("th", { scope: "row" }, label), COLUMNS.map(cell));
  };
  const names = COLUMNS.map((seat) => el("th", { scope: "col" }, playerName(seat, "S")));
  return el(
    "table",
    { class: "data scores" },
    el("caption", {}, caption),
    el("thead", {}, el("tr", {}, el("td"), names)),
    el("tbody", {}, rows.map(line)),
    total && el("tfoot", {}, line(total)),
  );
}

/**
 * Every finished round of the game, and the totals.
 * @param {{score_sheet: Round[], rules: {target: number}, scores: Scores}} game
 */
export function scoreSheet({ score_sheet: rounds, rules, scores }) {
  const caption = `Game to ${rules.target}. Lowest score wins.`;
  return scoreTable(caption, rounds.map(sheetRow), ["Total", scores]);
}

/** @param {Round} round @returns {Row} */
function sheetRow({ number, scores, shooter, jack_taker: jackTaker }) {
  const notes = (/** @type {string} */ seat) =>
    [seat === shooter && "moon", seat === jackTaker && "J♦"].filter(Boolean).join(", ");
  return [`Round ${number}`, scores, notes];
}
