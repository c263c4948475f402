/** One exercise on the table. The server judges every move and answer. */

import { consult, post } from "../api.js";
import { Table } from "../table/table.js";
import { countedReplies } from "./counted.js";

const PATIENCE_MS = 1500;
const ONE_ANSWER = "Only the first answer counts.";
const WAITING = "Waiting for the coach…";

/**
 * @typedef {object} Posed
 * @property {string} name
 * @property {any} table the state that the table draws
 * @property {{answer: string, label: string}[]} choices the answers, if it is a question
 * @property {?{lines: string[], lists_tricks: boolean, has_more: boolean}} history what is told of
 *   the round so far, if it may be looked at
 * @property {string} opponents the level whose faces are shown
 * @property {boolean} has_seats false for a question about three or five players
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
    stage.dataset.level = posed.opponents;
    stage.classList.toggle("no-history", !posed.history);
    stage.classList.toggle("no-seats", !posed.has_seats);
    stage.classList.toggle("no-direction", !posed.has_direction);
    const counted = countedReplies.get(posed.name);
    if (counted) this.#recall(counted);
    else this.#pose(posed.table);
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
    const { history } = this.posed;
    const notes = history?.lines.length ? "“Before you play” has what you need to know." : "";
    const tricks = history?.lists_tricks ? "“Tricks so far” shows what has gone." : notes;
    this.table.say({ text: [how, stakes, tricks].filter(Boolean).join(" ") });
    this.#offer();
  }

  #recall(reply) {
    this.table.show(this.posed.table, { viewOnly: true });
    this.#showOutcome(reply);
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
    const reply = await this.#submit({ cards });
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
    const reply = await this.#submit({ answer });
    if (this.#closed) return;
    if (reply.outcome !== "right" && !this.setting.isTest) {
      return this.#say({ tone: "warn", title: "Not quite." }, reply);
    }
    this.table.show(reply.table, { prompt: this.posed.table.prompt });
    this.#conclude(reply);
  }

  #conclude(reply) {
    this.#showOutcome(reply);
    this.table.focus();
    this.table.scrollTo("actions");
  }

  #showOutcome(reply) {
    const { outcome } = reply;
    const right = outcome === "right";
    this.#say({ tone: right ? "good" : "warn", title: right ? "Yes!" : "Not quite." }, reply);
    if (right || this.setting.isTest) {
      this.setting.onDone(right);
      this.table.set({ actions: [{ label: "Next", primary: true, onClick: this.setting.onNext }] });
    } else {
      const onClick = () => this.#retry(outcome === "missed");
      this.table.set({ actions: [{ label: "Try again", primary: true, onClick }] });
    }
  }

  async #hint() {
    const words = await this.#ask(consult, "/hint", { step: this.#hints });
    this.#hints += 1;
    if (!this.#closed) this.#say({ tone: "hint", title: "Hint:" }, words);
  }

  /** @param {object} heading @param {any} words as tutor/web/lesson_replies.py gives them */
  #say(heading, { text, cards, seats, more }) {
    this.table.say({ ...heading, text, cards, seats, more: more && { ...heading, ...more } });
  }

  /** A test's answer counts even if the learner has gone to another step meanwhile. */
  async #submit(body) {
    const reply = await this.#ask(post, "", body);
    if (this.setting.isTest && reply.outcome !== "go-on") {
      const text = reply.was_counted_before ? reply.text : `${ONE_ANSWER} ${reply.text}`;
      countedReplies.set(this.posed.name, { ...reply, text });
      this.setting.onDone(reply.outcome === "right");
    }
    return reply;
  }

  /** @param {typeof post} send @param {string} path @param {object} body */
  async #ask(send, path, body) {
    const explain = () => this.#closed || this.table.say({ tone: "plain", text: WAITING });
    const timer = setTimeout(explain, PATIENCE_MS);
    try {
      return await send(this.setting.url + path, { ...body, earlier: this.#earlier });
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {Promise<void>} work */
  #reporting(work) {
    return work.catch((error) => this.table.say({ tone: "bad", text: error.message }));
  }
}
