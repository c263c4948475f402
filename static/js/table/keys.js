/** Keyboard shortcuts. They go to the table last used. */

import { announce, el, openDialog } from "../dom.js";
import { preferences } from "../preferences.js";
import { admitPress } from "../presses.js";
import { handInWords, scoreInWords, trickInWords } from "./speech.js";

/** @import { Board } from "./board.js" */
/** @import { Frame } from "./frames.js" */
/** @import { Model } from "./model.js" */
/** @import { Picker } from "./picker.js" */

/** @typedef {{model: Model, board: Board, picker: Picker, onStep?: (by: number) => void}} Parts of one table */

/** @type {Record<string, [does: string, act: (table: Parts, frame: Frame) => void]>} */
const KEYS = {
  p: ["Pass the chosen cards, or take those that arrive", ({ picker }) => picker.confirm()],
  l: ["Look at the last trick", ({ board }) => board.felt.showLastTrick()],
  y: ["Read out your cards", ({ board }) => announce(handInWords(board.hand.cards))],
  t: ["Read out the trick", (_, frame) => announce(trickInWords(frame))],
  s: ["Read out the score", ({ board }, frame) => announce(scoreInWords(frame, board.shows))],
  c: [
    "Read out the coach and the prompt",
    ({ board }) => announce(`${board.coach.text} ${board.prompt}`),
  ],
  "?": ["Show this list", (table) => showShortcuts(table)],
};

/** @type {Parts[]} the last used first */
let tables = [];

/** @param {Parts} table */
export function takeKeys(table) {
  dropKeys(table);
  tables.unshift(table);
}

/** @param {Parts} table */
export function dropKeys(table) {
  tables = tables.filter((other) => other !== table);
}

/** @param {Parts} table */
export function showShortcuts({ board: { actions }, onStep }) {
  const rows = [
    [
      "← →",
      onStep ? "Step back and on. In your hand, move between the cards" : "Move between your cards",
    ],
    ["Enter", "Play the card, or pick it for the pass"],
    ["Esc", "Skip the wait, or put the cards back"],
    ...actions.all.flatMap(({ key, label }) => (key ? [[key, label]] : [])),
    ...Object.entries(KEYS).map(([key, [does]]) => [key, does]),
  ].map(([key, does]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("kbd", {}, key[1] ? key : key.toUpperCase())),
      el("td", {}, does),
    ),
  );
  openDialog(
    "Keyboard shortcuts",
    el("table", { class: "data" }, el("tbody", {}, rows)),
    el(
      "p",
      { class: "muted" },
      "Reading out needs a screen reader. Letter keys can be turned off in Settings.",
    ),
  );
}

/** @param {KeyboardEvent} event */
function isMeantForTable({ key, target, ctrlKey, metaKey, altKey }) {
  const isTyping =
    target instanceof Element && target.closest("input:not([type=checkbox]), textarea, select");
  const isCovered = document.querySelector("dialog[open]");
  return Boolean(key) && !(isTyping || isCovered || ctrlKey || metaKey || altKey);
}

function tableInUse() {
  return tables.find(({ model, board }) => model.frame && board.element.checkVisibility());
}

/** It comes before the hand, which keeps the arrows only while a card is wanted. @param {KeyboardEvent} event */
function stepByArrow(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || !isMeantForTable(event)) return;
  const table = tableInUse();
  if (!table?.onStep || (table.model.choice && table.board.hand.focused)) return;
  event.preventDefault();
  event.stopPropagation();
  table.onStep(by);
}

addEventListener("keydown", stepByArrow, { capture: true });
addEventListener("keydown", (event) => {
  const table = tableInUse();
  if (!table?.model.frame || !isMeantForTable(event)) return;
  const key = event.key.toLowerCase();
  if (key === "escape") {
    table.picker.escape();
  } else if (key === "arrowleft" || key === "arrowright") {
    if (table.model.choice) table.board.focus();
  } else if (preferences.shortcuts !== "false" && !event.repeat) {
    if (table.board.actions.press(key)) event.preventDefault();
    else if (KEYS[key] && admitPress({ key })) KEYS[key][1](table, table.model.frame);
  }
});
