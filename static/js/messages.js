/** What pages give the coach to say. */

import { el } from "./dom.js";

/**
 * What the server has the coach say has this shape too: see tutor/coach/told.py.
 * @typedef {object} Message
 * @property {"good" | "warn" | "bad" | "hint" | "plain"} [tone]
 * @property {string} [title]
 * @property {string} [text]
 * @property {?string} [grade] gives the title that grade's sign
 * @property {string[]} [cards] to mark
 * @property {string[]} [seats] likewise
 * @property {?{slug: string, label: string, idea: string}} [lesson]
 * @property {?Link} [link] in place of the lesson
 * @property {?Message} [more] waits behind "Why?"
 * @property {boolean} [asks] the text is a question, and `more` its answer
 * @property {() => void} [onMore] `more` has been opened
 * @property {?HTMLElement} [extra] stays when `more` is opened
 * @property {string} [topic] by which a page can tell that this is still showing
 * @property {boolean} [silent] not announced
 */

/** @typedef {{href: string, label: string, detail?: string}} Link its detail needs spare room */

/** @typedef {Message & {brief?: string}} Note its `brief` form is for when room is short */

/** @param {Error} error @returns {Message} */
export function failureMessage(error) {
  return { tone: "bad", title: "That did not work.", text: error.message };
}

/** A link to a lesson, with the way back. @param {Message["lesson"]} lesson @returns {?Link} */
export function lessonLink(lesson) {
  if (!lesson || location.pathname === `/lessons/${lesson.slug}`) return null;
  const back = new URLSearchParams({ back: location.pathname + location.search });
  return { href: `/lessons/${lesson.slug}?${back}`, label: lesson.label, detail: lesson.idea };
}

/**
 * A button that reads as part of the sentence.
 * @param {string} label
 * @param {() => void} onclick
 */
export function inlineButton(label, onclick) {
  return el("button", { class: "inline-button", type: "button", onclick }, label);
}
