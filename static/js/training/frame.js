/** What the practice pages share: the line of standing, the closing panel, the list of tricks. */

import { get } from "../api.js";
import { cardText } from "../cards.js";
import { el, fill, pageData } from "../dom.js";
import { showShortcuts } from "../table/keys.js";
import { cardName, playerName } from "../words.js";

const SEAT_COLUMNS = ["W", "N", "E", "S"];

/** @type {{source: string, length: ?number}} */
export const practice = pageData("practice");
export const stage = document.getElementById("table");

/** @param {...(string | false | null)} parts */
export function showStanding(...parts) {
  fill(document.getElementById("standing"), parts.filter(Boolean).join(" · "));
}

/**
 * Put a message in the table's place.
 * @param {string} title @param {string} text
 * @param {...[label: string, href: string]} links the first is the main one
 */
export function showPanel(title, text, ...links) {
  const heading = el("h2", { tabindex: -1 }, title);
  const buttons = links.map(([label, href], at) => el("a", { class: at ? "button" : "button primary", href }, label));
  stage.replaceWith(el("div", { class: "panel empty" }, heading, el("p", {}, text), el("div", { class: "row" }, buttons)));
  heading.focus();
}

/** The next thing to practise, or null once the page has said why there is none. */
export async function fetchNext() {
  try {
    return await get(practice.source);
  } catch (error) {
    showPanel("That did not work", error.message, ["Try again", location.href], ["Back to training", "/train"]);
    return null;
  }
}

/** @param {import("../table/table.js").Table} table @param {Error} error */
export function sayFailed(table, error) {
  table.coach.say({ tone: "bad", title: "That did not work.", text: error.message });
}

/** @param {import("../table/table.js").Table} table */
export function shortcutsButton(table) {
  return el("button", { class: "button quiet small keys", type: "button", onclick: () => showShortcuts(table) }, "Keyboard shortcuts");
}

/** Every finished trick, since the learner did not see them played. @param {import("../table/frames.js").State} state */
export function trickList({ tricks, seat: own }) {
  const finished = tricks.filter((trick) => trick.winner);
  const cell = ({ plays }, seat) => {
    const at = plays.findIndex((play) => play[0] === seat);
    const name = cardText(cardName(plays[at][1]));
    return el("td", {}, at ? name : el("span", { class: "was-led" }, name, el("span", { class: "visually-hidden" }, " led")));
  };
  const row = (trick, at) => el("tr", {}, el("th", { scope: "row" }, at + 1), SEAT_COLUMNS.map((seat) => cell(trick, seat)));
  const heads = ["Trick", ...SEAT_COLUMNS.map((seat) => playerName(seat, own))];
  return (
    finished.length > 0 &&
    el(
      "table",
      { class: "data trick-list" },
      el("caption", {}, "Tricks so far ", el("span", { class: "muted" }, "(the lead is boxed)")),
      el("thead", {}, el("tr", {}, heads.map((head) => el("th", { scope: "col" }, head)))),
      el("tbody", {}, finished.map(row)),
    )
  );
}
