/** Keyboard shortcuts, and the keys that read the table aloud. They go to the table last used. */

import { announce, el, openDialog } from "../dom.js";
import { SEATS, SUIT_NAMES, cardNames, counted, listed, playerName, spokenName } from "../words.js";
import { preferences } from "./motion.js";

/** @typedef {import("./table.js").Table} Table */

/** @type {Record<string, [string, (table: Table) => void]>} */
const KEYS = {
  p: ["Pass the chosen cards, or take those that arrive", (table) => table.picker.confirm()],
  l: ["Look at the last trick", (table) => table.felt.showLastTrick()],
  y: ["Read out your cards", (table) => announce(handInWords(table))],
  t: ["Read out the trick", (table) => announce(trickInWords(table.frame))],
  s: ["Read out the score", (table) => announce(scoreInWords(table))],
  c: [
    "Read out the coach and the prompt",
    (table) => announce(`${table.coach.text} ${table.prompt}`),
  ],
  "?": ["Show this list", (table) => showShortcuts(table)],
};

/** @type {Table[]} the last used first */
let tables = [];

/** @param {Table} table */
export function takeKeys(table) {
  tables = [table, ...tables.filter((other) => other !== table)];
}

/** @param {Table} table */
export function showShortcuts(table) {
  const rows = [
    ["← →", "Move between your cards"],
    ["Enter", "Play the card, or pick it for the pass"],
    ["Esc", "Skip the wait, or put the cards back"],
    ...table.actions.all.filter((action) => action.key).map((action) => [action.key, action.label]),
    ...Object.entries(KEYS).map(([key, [does]]) => [key, does]),
  ];
  const row = ([key, does]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("kbd", {}, key[1] ? key : key.toUpperCase())),
      el("td", {}, does),
    );
  openDialog(
    "Keyboard shortcuts",
    el("table", { class: "data" }, el("tbody", {}, rows.map(row))),
    el(
      "p",
      { class: "muted" },
      "Reading out needs a screen reader. Letter keys can be turned off in Settings.",
    ),
  );
}

addEventListener("keydown", (event) => {
  const isTyping = event.target.closest?.("input, textarea, select");
  const current = tables.find((table) => table.frame && table.element.checkVisibility());
  if (!event.key || !current || isTyping) return;
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
    return;
  const key = event.key.toLowerCase();
  if (key === "escape") return current.escape();
  if (key === "arrowleft" || key === "arrowright") return current.choosing && current.focus();
  if (preferences.shortcuts === "false" || event.repeat) return;
  if (current.actions.press(key)) return event.preventDefault();
  KEYS[key]?.[1](current);
});

/** @param {Table} table */
function handInWords({ hand: { cards } }) {
  const suits = [...new Set(cards.map((card) => card[1]))].map((suit) => {
    const ranks = cards
      .filter((card) => card[1] === suit)
      .map((card) => spokenName(card).split(" ")[0]);
    return `${listed(ranks)} of ${SUIT_NAMES[suit]}`;
  });
  return cards.length
    ? `You hold ${counted(cards.length, "card")}: ${suits.join("; ")}.`
    : "You have no cards left.";
}

/** @param {import("./frames.js").Frame} frame */
function trickInWords({ plays, seat: own, won }) {
  const said = plays.map(
    ([seat, card], at) =>
      `${playerName(seat, own)} ${at ? "played" : "led"} the ${cardNames([card])}.`,
  );
  return [...said, won?.line ?? ""].join(" ").trim() || "Nobody has played to this trick yet.";
}

/** @param {Table} table */
function scoreInWords({ frame, shows }) {
  const said = SEATS.map((seat) => {
    const total = shows.totals ? `, total ${frame.scores[seat]}` : "";
    return `${playerName(seat, frame.seat)}: ${counted(frame.taken[seat], "point")} this round${total}.`;
  });
  return `${said.join(" ")} Hearts are ${frame.broken ? "" : "not "}broken.`;
}
