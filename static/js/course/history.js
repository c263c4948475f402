/** Beside an exercise: what it needs of the round so far, with the rest a tap away. */

import { cardText } from "../cards.js";
import { el } from "../dom.js";
import { soFar, trickList } from "../so_far.js";

/** @import { Posed } from "./exercise.js" */

/** @param {Posed} posed @returns {(HTMLElement | null | false)[]} */
export function historyOf({ table, history }) {
  if (!history) return [];
  const needed = [
    ...history.lines.map((line) => el("p", {}, cardText(line))),
    history.lists_tricks && trickList(table),
  ].filter(Boolean);
  const title = el("p", { class: "eyebrow" }, "Before you play");
  return [
    needed.length > 0 &&
      el("div", { class: "so-far needed" }, history.lines.length > 0 && title, needed),
    history.has_more &&
      el(
        "details",
        { class: "whole-round" },
        el("summary", {}, "The whole round so far"),
        soFar(table),
      ),
  ];
}
