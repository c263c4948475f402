/** Questions to the server about one position of the board. */

import { get } from "../api.js";
import { isSameMove } from "./line.js";

/** @import { Choices, Step } from "./line.js" */

/** @param {{code?: string}} about @param {string} question @param {Record<string, any>} [more] */
export function ask({ code }, question, more = {}) {
  return get(`/api/board/${code}/${question}?${new URLSearchParams(more)}`);
}

/** Those given at the time, where a stored round has them. @param {Step} step @returns {Promise<Choices>} */
export async function choicesAt(step) {
  const choices = step.choices ?? (await ask(step, "choices"));
  step.choices = choices;
  return choices;
}

/** @param {Step} step @param {string[]} cards */
export function knownOption({ choices, played, mark, told }, cards) {
  const option = choices?.options.find((each) => isSameMove(cards, each.cards));
  if (option || !mark || !told || !isSameMove(cards, played)) return option;
  // A pass that was made need not be among the leading ones.
  return { cards, mark, told, chances: null, miss: null };
}
