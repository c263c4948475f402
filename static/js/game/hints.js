/** Help on request: hints in three steps, "Why not this card?", and a plan for the round. */

import { get } from "../api.js";
import { cardText } from "../cards.js";
import { announce, el } from "../dom.js";
import { inlineButton } from "../messages.js";
import { cardName, cardNames } from "../words.js";

/** @import { Message } from "../messages.js" */

/** @typedef {{cards: string[], standing: string, told: Message}} Choice the advice is the first */

/**
 * @typedef {object} Told see tutor/web/hint_json.py
 * @property {Message} advice
 * @property {Message} comparison
 * @property {Choice[]} choices
 * @property {string} footnote
 */

const STEPS = 3;
const PLAN = "plan";
const WHICH_CARD = { title: "Which card?", text: "Pick one, and I will say what I think of it." };
const WHICH_PASS = {
  title: "Which cards?",
  text: "Pick the three that you have in mind. Then ask again, and I will say what I think of them.",
};

export class Hints {
  #step = 0;
  #planStep = 0;
  /** @type {?{think: string, told: Told}} */
  #hint = null;
  /** @type {?{steps: Message[]}} */
  #plan = null;
  /** @type {string[]} */
  #hinted = [];

  /** @param {import("./page.js").GamePage} page */
  constructor(page) {
    this.page = page;
  }

  forget() {
    this.#step = 0;
    this.#hint = null;
    this.#plan = null;
    this.#hinted = [];
  }

  /** What to think about, then the move and why, then how every move compares. */
  async next() {
    const { table, game } = this.page;
    this.#hint ??= await this.#ask("hint");
    if (!this.#hint || table.status.activity !== "choosing") return;
    const { think, told } = this.#hint;
    const { cards } = told.choices[0];
    const isPass = cards.length > 1;
    this.#step = game.legal.length === 1 ? 2 : (this.#step % STEPS) + 1;
    const onwards = (/** @type {string} */ label) => inlineButton(label, () => this.next());
    if (this.#step === 1) {
      const extra = onwards(isPass ? "Show the cards" : "Show the card");
      table.say({ tone: "hint", title: "Think about this.", text: think, extra });
    } else if (this.#step === 2) {
      table.say({ ...told.advice, extra: told.choices[1] ? onwards("Compare all") : null });
      this.#hinted = cards;
      table.set({ onAsk: null, selected: cards });
      if (!isPass && table.status.focusedCard) table.focus();
    } else {
      const extra = el("div", {}, this.#list(told.choices), el("small", {}, told.footnote));
      table.say({ ...told.comparison, extra });
      announce(told.choices.map((each) => `${cardNames(each.cards)}: ${each.standing}.`).join(" "));
    }
  }

  /** One part at a time, so that each can mark its own cards, and fits a phone. */
  async plan() {
    const { table } = this.page;
    const goesOn = this.#plan && table.status.coachTopic === PLAN;
    this.#plan ??= await this.#ask("plan");
    if (!this.#plan || table.status.activity !== "choosing") return;
    const { steps } = this.#plan;
    const at = goesOn ? (this.#planStep + 1) % steps.length : 0;
    const label = at + 1 < steps.length ? `Next (${at + 2} of ${steps.length})` : "From the start";
    this.#planStep = at;
    table.say({ ...steps[at], topic: PLAN, extra: inlineButton(label, () => this.plan()) });
  }

  /** Ask about the three cards picked for a pass, or about each card that is tapped from now on. */
  whyNot() {
    const { table } = this.page;
    const { activity, selected, isAsking, focusedCard } = table.status;
    if (activity !== "choosing") return;
    /** @type {import("../table/table.js").State} */
    const { choose, legal } = this.page.game.table;
    const cards = selected.length ? selected : legal.filter((card) => card === focusedCard);
    const isHinted = cards.every((card) => this.#hinted.includes(card));
    if (choose === 1 && !isAsking) table.set({ onAsk: (card) => this.#explain([card]) });
    if (cards.length === choose && !isHinted) return this.#explain(cards);
    table.say({ tone: "hint", ...(choose > 1 ? WHICH_PASS : WHICH_CARD) });
  }

  /** @param {string[]} cards */
  async #explain(cards) {
    const hint = await this.#ask("hint", { tried: cards.join(",") });
    if (hint) this.page.table.say(hint.told.tried);
  }

  /**
   * @param {"hint" | "plan"} route
   * @returns {Promise<any>} nothing, if it failed or the game has moved on meanwhile
   */
  async #ask(route, query = {}) {
    const { page } = this;
    const { game } = page;
    if (page.table.status.activity !== "choosing") return null;
    let answer = null;
    await page.attempt(async () => {
      const asked = new URLSearchParams({ version: game.version, ...query });
      answer = await get(`${page.url}/${route}?${asked}`);
    });
    return page.game === game ? answer : null;
  }

  /** @param {Choice[]} choices */
  #list(choices) {
    const items = choices.map(({ cards, standing, told }) => {
      const name = cardText(cards.map(cardName).join(" "));
      const onclick = () => this.page.table.say(told);
      const button = { type: "button", class: `grade-${told.grade}`, onclick };
      return el("li", {}, el("button", button, name, " ", standing));
    });
    return el("ul", { class: "costs" }, items);
  }
}
