/** The mistakes that mattered most, each offered again before its answer is shown. */

import { el, fill } from "../dom.js";
import { soFar, whereTricksAre } from "../so_far.js";
import { Table } from "../table/table.js";
import { cardNames } from "../words.js";
import { verdictOn } from "./position.js";

/** @typedef {import("./position.js").Position & {name: string, played: any, answer: any}} Moment */

export class Moments {
  #at = 0;
  /** @type {Set<number>} */
  #solved = new Set();
  #moments;
  #table;
  #tabs;

  /** @param {Moment[]} moments */
  constructor(moments) {
    this.#moments = moments;
    this.#table = new Table(document.getElementById("moment-table"), {
      totals: moments.some(({ played }) => played.for_score),
      onMove: (cards) => this.#judge(cards),
    });
    this.#tabs = moments.map((_, at) =>
      el("button", { class: "button small", type: "button", onclick: () => this.#goTo(at) }),
    );
    if (moments.length > 1) fill(document.getElementById("moment-tabs"), this.#tabs);
    this.#offer(0);
    const label = document.getElementById("moments-title").textContent;
    this.#table.keepInReach({ label, after: document.querySelector(".story") });
  }

  get #moment() {
    return this.#moments[this.#at];
  }

  /** @param {number} at */
  #offer(at) {
    this.#at = at;
    const { name, played, state } = this.#moment;
    const move = `You ${state.choose > 1 ? "passed" : "played"} the ${cardNames(played.cards)}`;
    this.#table.show(state);
    this.#table.set({ aside: soFar(state) });
    this.#table.say({ tone: "hint", title: `${name}.`, text: `${move}. Can you find better?${whereTricksAre(state)}`, cards: played.cards });
    this.#table.set({ actions: [{ label: "Show the answer", key: "h", onClick: () => this.#reveal() }] });
    this.#drawTabs();
  }

  /** @param {number} at */
  #goTo(at) {
    this.#offer(at);
    this.#table.scrollTo();
  }

  /** @param {string[]} cards */
  async #judge(cards) {
    const moment = this.#moment;
    const verdict = await verdictOn(moment, cards);
    if (moment !== this.#moment) return;
    if (!verdict.miss) {
      this.#solved.add(this.#at);
      this.#settle(verdict.cards, `Well found: the ${cardNames(verdict.cards)}.`);
      this.#table.say(verdict.told);
    } else {
      this.#table.say(verdict.miss);
    }
    this.#table.scrollTo();
  }

  #reveal() {
    const { answer, verdicts } = this.#moment;
    this.#settle(verdicts[0].cards, `Better: the ${cardNames(verdicts[0].cards)}.`);
    this.#table.say(answer);
    this.#table.scrollTo();
  }

  /** @param {string[]} cards the answer, left lifted @param {string} prompt */
  #settle(cards, prompt) {
    const next = this.#at + 1;
    this.#table.show(this.#moment.state, { viewOnly: true, prompt });
    const actions = [
      { label: "Try it again", onClick: () => this.#goTo(this.#at) },
      next < this.#moments.length && { label: "Next moment", primary: true, onClick: () => this.#goTo(next) },
    ];
    this.#table.set({ selected: cards, actions });
    this.#drawTabs();
  }

  #drawTabs() {
    this.#tabs.forEach((tab, at) => {
      const tick = el("span", { role: "img", "aria-label": "solved" }, "✓");
      fill(tab, this.#moments[at].name, this.#solved.has(at) && tick);
      tab.ariaPressed = String(at === this.#at);
    });
  }
}
