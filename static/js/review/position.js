/** A position that no game holds, in which moves can be tried for the coach's verdict. */

import { get } from "../api.js";

/**
 * @typedef {object} Question
 * @property {object} view
 * @property {boolean} moon_limit
 * @property {string} opponents
 *
 * @typedef {object} Position
 * @property {import("../table/table.js").State} state
 * @property {any[]} verdicts those already known, the advice first
 * @property {import("../messages.js").Message} advice
 * @property {Question} question
 */

/** @param {"verdict" | "punishment"} route @param {Question} question */
export function ask(route, question) {
  const query = new URLSearchParams({ ...question, view: JSON.stringify(question.view) });
  return get(`/api/positions/${route}?${query}`);
}

/** The verdict already given, where there is one. @param {Position} position @param {string[]} cards */
export async function verdictOn({ verdicts, question }, cards) {
  const known = verdicts.find((verdict) => verdict.cards.every((card) => cards.includes(card)));
  return known ?? ask("verdict", { ...question, cards: cards.join(" ") });
}
