/** The questions beside the table. The open one is answered afresh at each decision. */

import { ApiError } from "../api.js";
import { el, fill, painted } from "../dom.js";
import { readPanel } from "../read.js";
import { soFar } from "../so_far.js";
import { ask } from "./asking.js";
import { compareAnswer } from "./compare.js";
import { couldStop } from "./hindsight.js";
import { turnName } from "./line.js";
import { reveal } from "./reveal.js";
import { seatsAnswer } from "./seats.js";
import { supposeAnswer } from "./suppose.js";

/** @import { Board } from "./board.js" */

/**
 * @typedef {object} Question
 * @property {string} label
 * @property {(board: Board) => unknown} answer what `fill` takes, or a promise of it
 * @property {(board: Board) => unknown} about it is answered again when this changes
 * @property {boolean} [tells] it gives the better move away
 */

const atDecision = (/** @type {Board} */ board) => board.decision;

/** @type {Record<string, Question>} */
const QUESTIONS = {
  tricks: {
    label: "Tricks so far",
    about: (board) => board.step,
    answer: (board) =>
      soFar(board.step.state) ?? el("p", { class: "muted" }, "No trick is finished yet."),
  },
  whatIf: { label: "What if?", about: (board) => board.root, answer: whatIfAnswer },
  compare: { label: "Compare moves", about: atDecision, answer: compareAnswer, tells: true },
  read: {
    label: "Who had what?",
    about: (board) => `${board.decision.code} ${board.showsHands}`,
    answer: readAnswer,
  },
  suppose: { label: "Suppose…", about: atDecision, answer: supposeAnswer, tells: true },
  seats: {
    label: "Why did they?",
    about: (board) => `${board.line.code} ${board.line.seat} ${board.step.turn}`,
    answer: seatsAnswer,
  },
  overview: {
    label: "Both lines",
    about: (board) => board.line.kind.overview,
    answer: (board) => board.line.kind.overview?.(),
  },
};
/** Stepping by a held key asks only about where it stops. */
const SETTLE_MS = 150;

export class Questions {
  #answer = el("div", { class: "answer", role: "group" });
  #hands = /** @type {HTMLInputElement} */ (el("input", { type: "checkbox" }));
  #handsLabel = el("span");
  #open = "tricks";
  /** @type {unknown} */
  #answered;
  /** @type {unknown} */
  #overview;
  #timer = 0;
  #board;
  #buttons;

  /** @param {Board} board */
  constructor(board) {
    const { kind, hindsight } = board.data;
    const names = Object.keys(QUESTIONS).filter(
      (name) => kind !== "ungraded" && (name !== "seats" || kind === "round"),
    );
    /** @param {string} label @param {() => void} onclick */
    const button = (label, onclick) =>
      el("button", { class: "button small", type: "button", onclick }, label);
    this.#board = board;
    this.#buttons = new Map(
      names.map((name) => [name, button(QUESTIONS[name].label, () => this.#choose(name))]),
    );
    this.#hands.addEventListener("change", () => board.showHands(this.#hands.checked));
    this.element = el(
      "div",
      { class: "questions" },
      el(
        "div",
        { class: "question-buttons", role: "group", "aria-label": "Ask the coach" },
        [...this.#buttons.values()],
        hindsight && button("Could I have stopped it?", () => couldStop(board)),
      ),
      el("label", { class: "row switch-row" }, this.#hands, this.#handsLabel),
      this.#answer,
    );
  }

  /** For a moment that is to be tried without help. */
  closeAnswers() {
    this.#open = "tricks";
  }

  draw() {
    const { line, showsHands } = this.#board;
    const { overview, isImagined } = line.kind;
    if (overview !== this.#overview && (overview || this.#open === "overview")) {
      this.#open = overview ? "overview" : "tricks";
    }
    if (isImagined && this.#open === "seats") this.#open = "tricks";
    this.#overview = overview;
    this.#hands.checked = showsHands;
    this.#handsLabel.textContent = isImagined ? "Show the imagined hands" : "Show all four hands";
    for (const [name, button] of this.#buttons) {
      button.ariaPressed = String(name === this.#open);
      button.hidden =
        (name === "overview" && !overview) || (name === "seats" && Boolean(isImagined));
    }
    const question = QUESTIONS[this.#open];
    const about = question.about(this.#board);
    if (about === this.#answered) return;
    this.#answered = about;
    clearTimeout(this.#timer);
    const isQuick = this.#open === "tricks";
    this.#answer.ariaBusy = isQuick ? null : "true";
    if (isQuick) painted().then(() => (this.#open === "tricks" ? this.#fill() : undefined));
    else this.#timer = setTimeout(() => this.#fill(), SETTLE_MS);
  }

  /** @param {string} name */
  async #choose(name) {
    const board = this.#board;
    // The coach's last words were true only of a supposition that is now dropped.
    const wasSupposing = this.#open === "suppose";
    this.#open = name;
    this.#answered = QUESTIONS[name].about(board);
    clearTimeout(this.#timer);
    if (wasSupposing || (QUESTIONS[name].tells && board.moments.isOpen))
      board.go(board.line, board.at);
    this.draw();
    await this.#fill();
    reveal(this.#answer);
  }

  async #fill() {
    const [name, about] = [this.#open, this.#answered];
    const { label, answer } = QUESTIONS[name];
    const isWanted = () => name === this.#open && about === this.#answered;
    /** @param {unknown} content */
    const put = (content) => {
      if (!isWanted()) return;
      const hadFocus = this.#answer.contains(document.activeElement);
      fill(this.#answer, content);
      Object.assign(this.#answer, { ariaLabel: label, ariaBusy: null });
      if (hadFocus) this.#buttons.get(name)?.focus({ preventScroll: true });
    };
    try {
      const content = answer(this.#board);
      put(content instanceof Promise ? await content : content);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      put(el("p", { class: "notice warn" }, error.message));
    }
  }
}

/** @param {Board} board */
function whatIfAnswer(board) {
  const box = /** @type {HTMLInputElement} */ (
    el("input", { type: "checkbox", checked: board.playsAllSeats })
  );
  box.addEventListener("change", () => {
    board.playsAllSeats = box.checked;
  });
  return [
    el(
      "p",
      {},
      "Go to any of your turns, and play another card from your hand. Bots play the other three, and you can play on to the end.",
    ),
    el("label", { class: "row switch-row" }, box, "I play all four hands"),
  ];
}

/** @param {Board} board */
async function readAnswer({ decision, showsHands, line }) {
  const read = await ask(decision, "read");
  const when = decision.turn
    ? `At your turn on ${turnName(decision.turn).toLowerCase()}`
    : "Before the pass";
  const truth = showsHands ? decision.state.hands : {};
  return [
    el("p", { class: "muted" }, `${when}, from what you could see.`),
    readPanel(read, truth, line.kind.isImagined ? "here" : "had it"),
  ];
}
