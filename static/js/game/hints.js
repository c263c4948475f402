/** Hints in three steps, and "Why not this card?". */

import { get } from "../api.js";
import { cardText } from "../cards.js";
import { announce, el } from "../dom.js";
import { adviceMessage, inlineButton } from "../messages.js";
import { cardName, cardNames } from "../words.js";

const STEPS = 3;
const PASSES_COMPARED = 6;
const WHICH_CARD = { title: "Which card?", text: "Pick one, and I will say what I think of it." };
const WHICH_PASS = {
  title: "Which cards?",
  text: "Pick the three that you have in mind. Then ask again, and I will say what I think of them.",
};

export class Hints {
  #step = 0;
  #advice = null;
  #hinted = [];

  /** @param {import("./page.js").GamePage} page */
  constructor(page) {
    this.page = page;
  }

  forget() {
    this.#step = 0;
    this.#advice = null;
    this.#hinted = [];
  }

  /** What to think about, then the move and why, then the cost of every move. */
  async next() {
    const { table } = this.page;
    this.#advice ??= await this.#ask();
    if (!this.#advice || table.status.activity !== "choosing") return;
    const { think, options } = this.#advice;
    const [best] = options;
    const isPass = best.cards.length > 1;
    this.#step = best.grade === "forced" ? 2 : (this.#step % STEPS) + 1;
    const onwards = (label) => inlineButton(label, () => this.next());
    if (this.#step === 1) {
      const extra = onwards(isPass ? "Show the cards" : "Show the card");
      table.say({ tone: "hint", title: "Think about this.", text: think, extra });
    } else if (this.#step === 2) {
      const extra = options.length > 1 ? onwards("Compare all") : null;
      table.say({ ...adviceMessage(best), extra });
      this.#hinted = best.cards;
      table.set({ onAsk: null, selected: best.cards });
      if (!isPass && table.status.focusedCard) table.focus();
    } else {
      const compared = isPass ? options.slice(0, PASSES_COMPARED) : options;
      const [title, text] = [
        "What each choice costs.",
        "In points lost to the other three, on average.",
      ];
      table.say({
        tone: "hint",
        title,
        text,
        cards: best.cards,
        extra: el("div", {}, this.#costs(compared), el("small", {}, this.page.game.table_note)),
      });
      announce(
        compared.map((option, at) => `${cardNames(option.cards)}: ${costOf(option, at)}.`).join(" "),
      );
    }
  }

  /** Ask about the three cards picked for a pass, or about each card that is tapped from now on. */
  whyNot() {
    const { table } = this.page;
    const { activity, selected, isAsking, focusedCard } = table.status;
    if (activity !== "choosing") return;
    const { choose, legal } = this.page.game.table;
    const cards = selected.length ? selected : legal.filter((card) => card === focusedCard);
    const isHinted = cards.every((card) => this.#hinted.includes(card));
    if (choose === 1 && !isAsking) table.set({ onAsk: (card) => this.#explain([card]) });
    if (cards.length === choose && !isHinted) return this.#explain(cards);
    table.say({ tone: "hint", ...(choose > 1 ? WHICH_PASS : WHICH_CARD) });
  }

  /** @param {string[]} cards */
  async #explain(cards) {
    const answer = await this.#ask({ tried: cards.join(",") });
    if (answer) this.#sayOf(answer.verdict);
  }

  /** @param {any} verdict */
  #sayOf(verdict) {
    const headline = `${cardNames(verdict.cards)}: ${verdict.headline}`;
    this.page.table.say({ verdict: { ...verdict, headline } });
  }

  /** @returns {Promise<any>} nothing, if it failed or the game has moved on meanwhile */
  async #ask(query = {}) {
    const { page } = this;
    const { game } = page;
    if (page.table.status.activity !== "choosing") return null;
    let answer = null;
    await page.attempt(async () => {
      answer = await get(
        `${page.url}/hint?${new URLSearchParams({ version: game.version, ...query })}`,
      );
    });
    return page.game === game ? answer : null;
  }

  /** @param {any[]} options */
  #costs(options) {
    const item = (option, at) => {
      const name = cardText(option.cards.map(cardName).join(" "));
      const button = {
        type: "button",
        class: `grade-${option.grade}`,
        onclick: () => this.#sayOf(option),
      };
      return el("li", {}, el("button", button, name, " ", costOf(option, at)));
    };
    return el("ul", { class: "costs" }, options.map(item));
  }
}

/** @param {any} option @param {number} place the advice is first */
function costOf(option, place) {
  if (place === 0) return "best";
  return option.loss < 0.05 ? "no cost" : `+${option.loss.toFixed(1)}`;
}
