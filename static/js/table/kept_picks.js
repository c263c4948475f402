/** The cards picked for a pass, kept through a reload or a visit to another page. */

import { keep, kept } from "../tab_memory.js";

/** @import { State } from "./frames.js" */

/** @param {State} state */
function nameOf({ hand }) {
  return `picks ${location.pathname} ${hand}`;
}

/** @param {State} state @returns {string[]} */
export function keptPicks(state) {
  return kept(nameOf(state)) ?? [];
}

/** @param {State} state @param {string[]} cards */
export function keepPicks(state, cards) {
  if (state.choose > 1) keep(nameOf(state), cards.length ? cards : null);
}

/** @param {State} state */
export function forgetPicks(state) {
  keepPicks(state, []);
}
