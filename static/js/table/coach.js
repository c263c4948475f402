/** The panel in which the coach speaks. What a message points at is marked on the table. */

import { cardText } from "../cards.js";
import { announce, el, fill } from "../dom.js";
import { inlineButton, lessonLink } from "../messages.js";

/** @import { Message, Note } from "../messages.js" */

const SPACINGS = ["roomy", "snug", "risen", "close", "small"];

export class CoachPanel {
  element = el("div", { class: "coach", role: "group", "aria-label": "Coach", tabindex: 0 });
  #noteLine = el("p", { class: "coach-note" });
  #messageLine = el("p", { class: "coach-message" });
  /** @type {Message} */
  #message = {};
  /** @type {?Note} */
  #note = null;
  #onMark;

  /** @param {(marks: {cards: string[], seats: string[]}) => void} onMark */
  constructor(onMark) {
    this.#onMark = onMark;
    this.say({});
    new ResizeObserver(() => this.#fit()).observe(this.element, { box: "border-box" });
  }

  /** @param {Message} message */
  say(message) {
    const { tone = "plain", title = "", text = "", grade, more, asks, extra, silent } = message;
    const hadFocus = this.element.contains(document.activeElement);
    const heading = el("strong", { class: grade && `grade grade-${grade}` }, cardText(title));
    const isInline = extra?.classList.contains("inline-button");
    const link = message.link ?? lessonLink(message.lesson);
    const detail = link?.detail && el("span", { class: "detail" }, `: ${link.detail}`);
    this.#message = message;
    this.#note = null;
    fill(
      this.#messageLine,
      title && [heading, " "],
      text && [cardText(text), " "],
      more && [inlineButton(asks ? "Tell me" : "Why?", () => this.#open(message)), " "],
      isInline && [extra, " "],
      link && el("a", { href: link.href }, link.label, detail),
    );
    fill(this.#noteLine);
    fill(this.element, this.#noteLine, this.#messageLine, !isInline && extra);
    this.element.dataset.tone = tone;
    this.element.scrollTop = 0;
    if (hadFocus) this.element.focus({ preventScroll: true });
    this.#mark();
    this.#fit();
    if (!silent && (title || text)) announce(`${title} ${text}`.trim());
  }

  /**
   * Add a line above what was last said, such as a warning. If it does not fit beside a verdict,
   * its brief form is shown, and failing that the verdict's reason goes behind "Why?".
   * @param {Note} note
   */
  note(note) {
    const { text = "", brief, more } = note;
    if (this.#note?.text === text) return;
    const message = this.#message;
    const fits = (/** @type {unknown[]} */ ...words) => {
      this.#note = note;
      fill(this.#noteLine, words);
      this.#mark();
      return this.#fit();
    };
    const fitsWhole = () =>
      fits(cardText(text), more && [" ", inlineButton("Read on", () => this.say(more))]);
    const foldReason = () => {
      const { tone, title, grade } = message;
      this.say({ tone, title, grade, more: message, silent: true });
      fitsWhole();
    };
    if (!fitsWhole() && message.grade && message.text) {
      if (!brief || !fits(brief, " ", inlineButton("Read on", foldReason))) foldReason();
    }
    announce(text);
  }

  /** In the next turn, a ring from the last move's verdict would read as a hint. */
  unmarkVerdict() {
    if (!this.#message.grade) return;
    this.#message = { ...this.#message, cards: [], seats: [] };
    this.#mark();
  }

  dropNote() {
    if (!this.#note) return;
    this.#note = null;
    fill(this.#noteLine);
    this.#mark();
  }

  get text() {
    return `${this.#noteLine.textContent} ${this.#messageLine.textContent}`.trim();
  }

  get message() {
    return this.#message;
  }

  get topic() {
    return this.#message.topic ?? "";
  }

  /** @param {Message} message */
  #open({ more, extra, topic, onMore }) {
    this.say({ ...more, extra, topic });
    onMore?.();
  }

  #mark() {
    const shown = [this.#message, this.#note];
    this.#onMark({
      cards: shown.flatMap((each) => each?.cards ?? []),
      seats: shown.flatMap((each) => each?.seats ?? []),
    });
  }

  /** Makes room for words that would need scrolling. @returns {boolean} whether they now fit */
  #fit() {
    const { element } = this;
    return SPACINGS.some((spacing) => {
      element.dataset.spacing = spacing;
      return element.scrollHeight <= element.clientHeight;
    });
  }
}
