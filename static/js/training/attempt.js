/** One position to solve, on a table of its own. */

import { post } from "../api.js";
import { cardText } from "../cards.js";
import { announce, el } from "../dom.js";
import { failureMessage, inlineButton } from "../messages.js";
import { trickList } from "../so_far.js";
import { keep, kept } from "../tab_memory.js";
import { Table } from "../table/table.js";
import { cardNames } from "../words.js";
import { shortcutsButton, stage } from "./stage.js";

/** @import { Message } from "../messages.js" */
/** @import { Action, State } from "../table/table.js" */

/**
 * @typedef {object} Position
 * @property {{kind: string, id: string}} task sent back with each answer
 * @property {State} table
 * @property {boolean} shows_totals
 * @property {string} title
 * @property {string} text
 * @property {string} hint
 * @property {?number} difficulty a puzzle's rating
 * @property {number} rating the learner's
 */

/** @typedef {{cards: string[], concept: string}} Verdict */

/**
 * @typedef {object} Outcome
 * @property {boolean} solved
 * @property {Verdict} verdict
 * @property {Message} told
 * @property {?Verdict} trap
 * @property {Message} trap_told
 * @property {{slug: string, name: string, is_new: boolean}} idea
 * @property {?string} comes_back
 * @property {number} rating
 * @property {number} rating_change
 * @property {boolean[]} [done] today's practice so far
 */

/**
 * @typedef {object} Series what an attempt is one of
 * @property {boolean} isDaily whether it counts for today's practice
 * @property {boolean} isLast
 * @property {(outcome: Outcome) => void} onOutcome
 * @property {() => void} onNext
 */

/** The task that was last hinted, which a reload brings back. */
const HINTED = "hinted task";

export class Attempt {
  #isClosed = false;
  #position;
  #series;
  #table;

  /** @param {Position} position @param {Series} series */
  constructor(position, series) {
    this.#position = position;
    this.#series = series;
    this.#table = new Table(stage, {
      totals: position.shows_totals,
      onMove: (cards) => this.#answer(cards),
    });
    this.#introduce();
    this.#table.show(position.table);
    this.#table.set({
      actions: [
        { label: "Hint", key: "h", onClick: () => this.#hint() },
        { label: "Show the answer", key: "a", onClick: () => this.#giveUp() },
      ],
      aside: this.#aside(),
    });
  }

  focus() {
    this.#table.focus();
  }

  close() {
    this.#isClosed = true;
    this.#table.destroy();
  }

  #aside() {
    return [trickList(this.#position.table), shortcutsButton(this.#table)];
  }

  #introduce() {
    const { title, text } = this.#position;
    this.#table.say({ title: `${title}.`, text });
  }

  #hint() {
    keep(HINTED, this.#position.task.id);
    const extra = inlineButton("Back", () => this.#introduce());
    this.#table.say({ tone: "hint", title: "Think about this.", text: this.#position.hint, extra });
  }

  #giveUp() {
    if (this.#table.status.activity !== "choosing") return;
    this.#answer(null).catch((error) => this.#table.say(failureMessage(error)));
  }

  /** @param {?string[]} cards null asks for the answer */
  async #answer(cards) {
    const table = this.#table;
    const day = this.#series.isDaily && { daily_utc_offset: -new Date().getTimezoneOffset() };
    const { task } = this.#position;
    const body = { ...task, ...day, cards, helped: kept(HINTED) === task.id };
    /** @type {Outcome} */
    const outcome = await post("/api/train/answers", body).catch((error) => {
      const next = { label: "Next", primary: true, onClick: this.#series.onNext };
      if (error.code === "unknown_task") table.set({ actions: [next] });
      throw error;
    });
    if (this.#isClosed) return;
    keep(HINTED, null);
    this.#series.onOutcome(outcome);
    if (outcome.solved || !cards) return this.#conclude(outcome);
    table.say(outcome.told);
    table.set({ prompt: "There is a better move." });
  }

  /** @param {Outcome} outcome of a sound move, or of asking for the answer */
  #conclude({
    solved,
    verdict,
    told,
    trap,
    trap_told: trapTold,
    idea,
    comes_back: comesBack,
    rating,
  }) {
    const table = this.#table;
    const { task, difficulty, table: state } = this.#position;
    const { isLast, onNext } = this.#series;
    const prompt = `${solved ? "Solved with" : "The coach chooses"} the ${cardNames(verdict.cards)}.`;
    const trapLabel = task.kind === "mistake" ? "Your move in the game" : "A tempting mistake";
    /** @type {Action} */
    const next = { label: isLast ? "Finish" : "Next", key: "n", primary: true, onClick: onNext };
    const explain = (/** @type {Verdict} */ shown) => {
      const showsTrap = shown === trap;
      const toggle = trap && {
        label: trapLabel,
        pressed: showsTrap,
        onClick: () => explain(showsTrap ? verdict : trap),
      };
      table.say(showsTrap ? trapTold : told);
      table.set({
        selected: shown.cards,
        prompt: showsTrap ? `${trapLabel}: the ${cardNames(shown.cards)}.` : prompt,
        silent: !showsTrap,
        actions: [toggle, next],
      });
    };
    table.show(state, { viewOnly: true, prompt, hide: ["turn"] });
    explain(verdict);
    const note = [
      `${idea.is_new ? "A new idea" : "The idea"}: ${idea.name}.`,
      verdict.concept !== idea.slug && trap?.concept === idea.slug && `“${trapLabel}” shows it.`,
      comesBack && `It comes back ${comesBack}.`,
      difficulty && `This puzzle is rated ${difficulty}, and you ${rating}.`,
    ]
      .filter(Boolean)
      .join(" ");
    table.set({ aside: [el("p", { class: "idea muted" }, cardText(note)), this.#aside()] });
    announce(note);
    table.focus();
  }
}
