/** What pages give the coach to say. */

import { el } from "./dom.js";
import { cardNames } from "./words.js";

/**
 * @typedef {object} Message
 * @property {"good" | "warn" | "bad" | "hint" | "plain"} [tone]
 * @property {string} [title]
 * @property {string} [text]
 * @property {string} [grade] gives the title that grade's sign
 * @property {string[]} [cards] to mark; by default, those in the text
 * @property {string[]} [seats] likewise
 * @property {?{href: string, label: string, detail?: string}} [link] its detail needs spare room
 * @property {?Node} [extra]
 * @property {boolean} [silent] not announced
 */

/**
 * @typedef {object} Verdict the coach's judgement of a move, as the server gives it
 * @property {string[]} cards
 * @property {string} grade
 * @property {string} headline
 * @property {string} reason
 * @property {string} short
 * @property {string} concept_name
 * @property {?string} lesson
 */

/** @param {Verdict} best @returns {Message} */
export function adviceMessage(best) {
  const title = `${best.cards.length > 1 ? "Pass" : "Play"} the ${cardNames(best.cards)}.`;
  return { tone: "hint", title, text: best.reason, link: lessonLink(best) };
}

/** @param {Error} error @returns {Message} */
export function failureMessage(error) {
  return { tone: "bad", title: "That did not work.", text: error.message };
}

/**
 * For a verdict that is read when its move is no longer the one in view.
 * @param {Verdict} verdict
 * @returns {Verdict}
 */
export function namingTheMove(verdict) {
  const move = verdict.cards.length > 1 ? "pass" : cardNames(verdict.cards);
  return { ...verdict, headline: `Your ${move}: ${verdict.headline}` };
}

/** A forced card's reason begins with the word that is its headline. @param {Verdict} verdict */
export function reasonAfterHeadline({ reason }) {
  return reason.replace(/^Forced: (.)/, (_, first) => first.toUpperCase());
}

/** A link to the lesson on a verdict's idea, with the way back. @param {Verdict} verdict */
export function lessonLink(verdict) {
  if (!verdict.lesson || location.pathname === `/lessons/${verdict.lesson}`) return null;
  const back = new URLSearchParams({ back: location.pathname + location.search });
  const href = `/lessons/${verdict.lesson}?${back}`;
  return { href, label: "Lesson", detail: verdict.concept_name };
}

/**
 * A button that reads as part of the sentence.
 * @param {string} label
 * @param {() => void} onclick
 */
export function inlineButton(label, onclick) {
  return el("button", { class: "inline-button", type: "button", onclick }, label);
}
