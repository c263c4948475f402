/** What the training pages have round their table: the line of standing, and the closing panel. */

import { get } from "../api.js";
import { el, fill, pageData } from "../dom.js";

/** @import { Table } from "../table/table.js" */

/** @type {{source: string, length: ?number}} where to fetch them, and how many make a day */
export const tasks = pageData("tasks");
export const stage = /** @type {HTMLElement} */ (document.getElementById("table"));
const standing = /** @type {HTMLElement} */ (document.getElementById("standing"));

/** @param {...(string | false | null)} parts */
export function showStanding(...parts) {
  fill(standing, parts.filter(Boolean).join(" · "));
}

/**
 * Put a message in the table's place.
 * @param {string} title
 * @param {string} text
 * @param {...[label: string, href: string]} links the first is the main one
 */
export function showPanel(title, text, ...links) {
  const heading = el("h2", { tabindex: -1 }, title);
  const buttons = links.map(([label, href], at) =>
    el("a", { class: at ? "button" : "button primary", href }, label),
  );
  stage.replaceWith(
    el(
      "div",
      { class: "panel empty" },
      heading,
      el("p", {}, text),
      el("div", { class: "row" }, buttons),
    ),
  );
  heading.focus();
}

/** The next task, or null once the page has said why there is none. */
export function fetchNext() {
  return get(tasks.source).catch((error) => {
    showPanel(
      "That did not work",
      error.message,
      ["Try again", location.href],
      ["Back to training", "/train"],
    );
    return null;
  });
}

/** @param {Table} table */
export function shortcutsButton(table) {
  const onclick = () => table.showShortcuts();
  return el(
    "button",
    { class: "button quiet small keys", type: "button", onclick },
    "Keyboard shortcuts",
  );
}
