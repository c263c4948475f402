/** One exercise on the table. The server judges every move and answer. */

import { post } from "../api.js";
import { Table } from "../table/table.js";

const PATIENCE_MS = 1500;
const WAITING = "Waiting for the coach…";

/**
 * @typedef {object} Posed
 * @property {any} table the state that the table draws
 * @property {{answer: string, label: string}[]} choices the answers, if it is a question
 * @property {boolean} has_history whether earlier tricks may be looked at
 * @property {boolean} lists_tricks whether the page lists earlier tricks
 * @property {boolean} has_direction whether the table names the pass
 * @property {{points: boolean, facts: boolean, totals: boolean}} display
 *
 * @typedef {object} Setting
 * @property {string} url
 * @property {boolean} isTest one try, and no hints
 * @property {(right: boolean) => void} onDone
 * @property {() => void} onNext
 */

export class Exercise {
  /** The learner's cards that stand, in an exercise of several tricks. @type {string[]} */
  #earlier = [];
  #hints = 0;
  #closed = false;
  #state;

  /** @param {HTMLElement} stage @param {Posed} posed @param {Setting} setting */
  constructor(stage, posed, setting) {
    this.posed = posed;
    this.setting = setting;
    // On a phone the coach is below the cards, and may answer a tap from off the screen.
    const onRefusal = () => this.table.scrollTo("coach");
    this.table = new Table(stage, { ...posed.display, onRefusal, onMove: (cards) => this.#move(cards) });
    stage.classList.toggle("no-history", !posed.has_history);
    stage.classList.toggle("no-direction", !posed.has_direction);
    this.#pose(posed.table);
  }

  close() {
    this.#closed = true;
    this.table.destroy();
  }

  #pose(state) {
    this.#state = state;
    this.table.show(state, { prompt: this.posed.table.prompt });
    const stakes = this.setting.isTest ? "You get one try." : "You can try as often as you like.";
    const how = this.posed.choices.length ? "Choose an answer below." : "";
    // On a phone the list is off the screen, and many exercises cannot be solved without it.
    const tricks = this.posed.lists_tricks ? "“Tricks so far” shows what has gone." : "";
    this.table.say({ text: [how, stakes, tricks].filter(Boolean).join(" ") });
    this.#offer();
  }

  #offer() {
    const answers = this.posed.choices.map(({ answer, label }) => ({
      label,
      onClick: () => this.#reporting(this.#answer(answer)),
    }));
    const hint = { label: "Hint", key: "h", onClick: () => this.#reporting(this.#hint()) };
    const restart = { label: "Start again", onClick: () => this.#retry(true) };
    const actions = [
      ...answers,
      ...(this.setting.isTest ? [] : [hint]),
      ...(this.#earlier.length ? [restart] : []),
    ];
    this.table.set({ actions });
  }

  /** @param {boolean} fromStart */
  #retry(fromStart) {
    if (fromStart) this.#earlier = [];
    this.#pose(fromStart ? this.posed.table : this.#state);
    this.table.focus();
  }

  /** @param {string[]} cards */
  async #move(cards) {
    const reply = await this.#ask("", { cards });
    if (this.#closed) return;
    const goesOn = reply.outcome === "go-on";
    const ending = goesOn ? "" : reply.table.tricks.at(-1)?.line;
    const showing = { motion: "play", prompt: ending || this.posed.table.prompt };
    // Why a move is wrong is read while its punishment is played out.
    if (reply.outcome === "wrong") {
      const shown = this.table.show(reply.table, showing);
      this.#conclude(reply);
      return shown;
    }
    this.table.say();
    this.table.set({ actions: [] });
    await this.table.show(reply.table, showing);
    if (this.#closed) return;
    if (!goesOn) return this.#conclude(reply);
    this.#earlier.push(...cards);
    this.#state = reply.table;
    this.table.say({ text: reply.table.prompt });
    this.#offer();
  }

  /** @param {string} answer */
  async #answer(answer) {
    const reply = await this.#ask("", { answer });
    if (this.#closed) return;
    if (reply.outcome !== "right" && !this.setting.isTest) {
      return this.table.say({ tone: "warn", title: "Not quite.", text: reply.text });
    }
    this.table.show(reply.table, { prompt: this.posed.table.prompt });
    this.#conclude(reply);
  }

  #conclude({ outcome, text }) {
    const right = outcome === "right";
    this.table.say({ tone: right ? "good" : "warn", title: right ? "Yes!" : "Not quite.", text });
    if (right || this.setting.isTest) {
      this.setting.onDone(right);
      this.table.set({ actions: [{ label: "Next", primary: true, onClick: this.setting.onNext }] });
    } else {
      const onClick = () => this.#retry(outcome === "missed");
      this.table.set({ actions: [{ label: "Try again", primary: true, onClick }] });
    }
    this.table.focus();
    this.table.scrollTo("actions");
  }

  async #hint() {
    const { text } = await this.#ask("/hint", { step: this.#hints });
    this.#hints += 1;
    if (!this.#closed) this.table.say({ tone: "hint", title: "Hint:", text });
  }

  /** @param {string} path @param {object} body */
  async #ask(path, body) {
    const explain = () => this.#closed || this.table.say({ tone: "plain", text: WAITING });
    const timer = setTimeout(explain, PATIENCE_MS);
    try {
      return await post(this.setting.url + path, { ...body, earlier: this.#earlier });
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {Promise<void>} work */
  #reporting(work) {
    return work.catch((error) => this.table.say({ tone: "bad", text: error.message }));
  }
}
