/** A set position. The first answer counts, and the pupil may then try others. */

import { post } from "../api.js";
import { pageData } from "../dom.js";
import { soFar } from "../so_far.js";
import { Table } from "../table/table.js";

/**
 * @type {{url: string, onward: {label: string, href: string}, is_answered: boolean, text: string,
 *   table: import("../table/table.js").State}}
 */
const position = pageData("position");
const state = position.table;
const table = new Table(/** @type {HTMLElement} */ (document.getElementById("table")), {
  totals: Object.values(state.scores).some(Boolean),
  onMove: answer,
});

/** @param {string[]} cards */
async function answer(cards) {
  const { is_right: isRight, told } = await post(position.url, { cards });
  const prompt = isRight ? "Well found. Go on when you are ready." : "Try again, or go on.";
  await table.show(state, { motion: "none", prompt, viewOnly: isRight });
  table.say(told);
  table.set({
    selected: isRight ? cards : [],
    actions: [{ ...position.onward, key: "n", primary: isRight }],
  });
  table.scrollTo("actions");
}

table.show(state);
table.say({
  title: position.is_answered ? "Another look." : "Your first try counts.",
  text: position.text,
});
table.set({
  aside: soFar(state),
  actions: position.is_answered ? [{ ...position.onward, key: "n" }] : [],
});
