/** The panel in which the coach speaks. What it names is marked on the table. */

import { cardText } from "../cards.js";
import { announce, el, fill } from "../dom.js";
import { inlineButton, lessonLink, reasonAfterHeadline } from "../messages.js";
import { CARD_IN_TEXT, SEATS, SEAT_NAMES, cardNamed } from "../words.js";

/** @typedef {import("../messages.js").Message} Message */

const TONES = { best: "good", good: "good", inaccuracy: "warn", mistake: "bad", blunder: "bad" };
const SPACINGS = ["roomy", "close", "small"];

export class CoachPanel {
  element = el("div", { class: "coach", role: "group", "aria-label": "Coach", tabindex: 0 });
  #note = el("p", { class: "coach-note" });
  #message = el("p", { class: "coach-message" });
  #marks = { cards: [], seats: [] };
  /** @type {any} the verdict whose whole reason is showing */
  #opened = null;
  #onMark;

  /** @param {(marks: {cards: string[], seats: string[]}) => void} onMark */
  constructor(onMark) {
    this.#onMark = onMark;
    this.say({});
    new ResizeObserver(() => this.#fit()).observe(this.element, { box: "border-box" });
  }

  /** @param {Message} message */
  say({ tone = "plain", title = "", text = "", grade, cards, seats, link, extra, silent }) {
    const hadFocus = this.element.contains(document.activeElement);
    const heading = el("strong", { class: grade && `grade grade-${grade}` }, cardText(title));
    const isInline = extra?.classList?.contains("inline-button");
    const detail = link?.detail && el("span", { class: "detail" }, `: ${link.detail}`);
    const anchor = link && el("a", { href: link.href }, link.label, detail);
    this.#opened = null;
    fill(
      this.#message,
      title && [heading, " "],
      cardText(text),
      " ",
      isInline && [extra, " "],
      anchor,
    );
    fill(this.#note);
    fill(this.element, this.#note, this.#message, !isInline && extra);
    this.element.dataset.tone = tone;
    this.element.scrollTop = 0;
    if (hadFocus) this.element.focus({ preventScroll: true });
    const found = namedIn(`${title} ${text}`);
    this.#marks = { cards: cards ?? found.cards, seats: seats ?? found.seats };
    this.#onMark(this.#marks);
    this.#fit();
    if (!silent && (title || text)) announce(`${title} ${text}`.trim());
  }

  /**
   * @param {any} verdict a Verdict of the coach, as JSON
   * @param {{open?: boolean, silent?: boolean}} [how] when not open, the reason waits behind "Why?"
   */
  verdict(verdict, { open = true, silent = false } = {}) {
    const { grade, headline, short } = verdict;
    const heading = { tone: TONES[grade], grade, title: headline, silent };
    if (open) {
      this.say({ ...heading, text: reasonAfterHeadline(verdict), link: lessonLink(verdict) });
      this.#opened = verdict;
      return;
    }
    const why = grade !== "forced" && inlineButton("Why?", () => this.verdict(verdict));
    this.say({ ...heading, text: short, extra: why || null });
  }

  /**
   * A miss in a puzzle. The reason names the better move, so it waits until it is asked for.
   * @param {any} verdict
   */
  miss(verdict) {
    const { grade, headline: title } = verdict;
    const extra = inlineButton("Why?", () => this.verdict(verdict));
    this.say({ tone: "warn", grade, title, text: "Try again.", extra });
  }

  /**
   * Add a line above what was last said, such as a warning. If it does not fit beside a whole
   * reason, its brief form is shown, and failing that the reason goes behind "Why?".
   * @param {string} text
   * @param {string} [brief]
   */
  note(text, brief) {
    if (this.#note.textContent === text) return;
    const opened = this.#opened;
    const fits = (...words) => {
      fill(this.#note, words);
      return this.#fit();
    };
    const foldReason = () => {
      const marks = this.#marks;
      this.verdict(opened, { open: false, silent: true });
      this.#onMark((this.#marks = marks));
      fits(cardText(text));
    };
    if (!fits(cardText(text)) && opened) {
      if (!brief || !fits(brief, " ", inlineButton("Read on", foldReason))) foldReason();
    }
    const found = namedIn(text);
    this.#onMark({
      cards: [...this.#marks.cards, ...found.cards],
      seats: [...this.#marks.seats, ...found.seats],
    });
    announce(text);
  }

  /** In the next turn, a ring from the last move's verdict would read as a hint. */
  unmarkVerdict() {
    if (this.#message.querySelector(".grade")) this.#onMark((this.#marks = { cards: [], seats: [] }));
  }

  dropNote() {
    if (!this.#note.textContent) return;
    fill(this.#note);
    this.#onMark(this.#marks);
  }

  get text() {
    return `${this.#note.textContent} ${this.#message.textContent}`.trim();
  }

  /** Sets the words closer if they would need scrolling. @returns {boolean} whether they now fit */
  #fit() {
    const { element } = this;
    return SPACINGS.some((spacing) => {
      element.dataset.spacing = spacing;
      return element.scrollHeight <= element.clientHeight;
    });
  }
}

/** @param {string} text */
function namedIn(text) {
  return {
    cards: (text.match(CARD_IN_TEXT) ?? []).map(cardNamed),
    seats: SEATS.filter((seat) => text.includes(SEAT_NAMES[seat])),
  };
}
