/** The last step of a test: the mark, and where to go from here. */

import { get, post } from "../api.js";
import { announce, el, fill } from "../dom.js";

/**
 * @param {HTMLElement} place
 * @param {string} url the test's address in the API
 * @param {(error: Error) => void} onTrouble
 */
export async function showResult(place, url, onTrouble) {
  const { right, answered, asked, revisit, start, pass_mark: passMark } = await get(url);
  const again = () => post(`${url}/restart`).then(() => location.assign(location.pathname), onTrouble);
  const mark = answered < asked ? `${answered} of ${asked} answered so far` : `${right} of ${asked} right`;
  const isGraded = passMark !== null && answered === asked;
  const grade = right >= passMark ? "You passed." : `Not passed yet. You need ${passMark} right to pass.`;
  const isFailed = isGraded && right < passMark;
  document.getElementById("following")?.classList.toggle("primary", answered === asked && !isFailed);
  fill(
    place,
    el("h2", {}, mark),
    isGraded && el("p", { class: `notice ${right >= passMark ? "good" : "warn"}` }, grade),
    start && el("p", {}, el("a", { class: "button primary", id: "start", href: start.href }, `Start at “${start.label}”`)),
    revisit.length > 0 && [
      el("p", {}, "These lessons cover what you missed:"),
      el("ul", {}, revisit.map(({ label, href }) => el("li", {}, el("a", { href }, label)))),
    ],
    answered < asked && el("p", {}, el("a", { class: "button primary", href: location.pathname }, "Carry on")),
    answered > 0 && el("p", {}, el("button", { class: isFailed ? "button primary" : "button", type: "button", onclick: again }, answered < asked ? "Clear my answers" : "Take it again")),
  );
  announce(isGraded ? `${mark}. ${grade}` : mark);
}
