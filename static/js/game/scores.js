/** Tables of scores. The learner comes first, then the others in the order of play. */

import { el } from "../dom.js";
import { playerName } from "../words.js";

const COLUMNS = ["S", "W", "N", "E"];

/** @typedef {[label: string, scores: Record<string, number | string>]} Row */

/** @param {string} caption @param {Row[]} rows @param {Row} [total] its lowest scores are marked */
export function scoreTable(caption, rows, total) {
  const lowest = total && Math.min(...Object.values(total[1]));
  const isLevel = total && COLUMNS.every((seat) => total[1][seat] === lowest);
  const line = (row) => {
    const [label, scores] = row;
    const cell = (seat) => {
      const isLowest = row === total && !isLevel && scores[seat] === lowest;
      return el("td", { class: isLowest && "lowest" }, String(scores[seat]).replace("-", "−"));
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

/** Every finished round of the game, and the totals. @param {any} game */
export function scoreSheet(game) {
  const rows = game.score_sheet
    .filter((round) => round.scores)
    .map(({ number, scores, shooter }) => [
      `Round ${number}`,
      shooter ? { ...scores, [shooter]: `${scores[shooter]} (moon)` } : scores,
    ]);
  return scoreTable(`Game to ${game.rules.target}. Lowest score wins.`, rows, [
    "Total",
    game.scores,
  ]);
}
