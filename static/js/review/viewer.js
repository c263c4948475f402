/** Steps through the round that was played, or through a deal that shows what a move can cost. */

import { cardText } from "../cards.js";
import { announce, el, fill } from "../dom.js";
import { inlineButton } from "../messages.js";
import { Table } from "../table/table.js";

/**
 * @typedef {object} Step
 * @property {number} turn 0 for the pass, else the trick
 * @property {import("../table/table.js").State} state
 * @property {string[]} [cards] the move about to be made
 * @property {?import("../messages.js").Message} [told] the verdict on that move
 * @property {string} [text] what came of it
 * @property {?string} [luck]
 */

const REST_MS = 1500;

export class Viewer {
  #table;
  #turns = /** @type {HTMLSelectElement} */ (document.getElementById("viewer-turn"));
  #openHands = /** @type {HTMLInputElement} */ (document.getElementById("viewer-open"));
  #title = document.getElementById("viewer-title");
  #note = document.getElementById("viewer-note");
  /** @type {Step[]} */
  #steps = [];
  #at = 0;
  /** @type {?symbol} set while the steps play by themselves; any other step ends that */
  #run = null;
  #played;

  /** @param {Step[]} played */
  constructor(played) {
    this.#played = played;
    this.#table = new Table(document.getElementById("viewer-table"), {
      viewOnly: true,
      // Above the table, so that a phone shows the buttons together with the cards.
      actionsIn: this.#turns.parentElement,
      keysFrom: this.#title.closest("section"),
    });
    this.#turns.addEventListener("change", () => this.#goToTurn(Number(this.#turns.value)));
    this.#openHands.addEventListener("change", () => this.#go(this.#at));
    this.#load(played, "");
    this.#go(0);
  }

  /** @param {number} turn of the round that was played */
  showTurn(turn) {
    this.#load(this.#played, "");
    this.#goToTurn(turn);
    this.#bringIntoView();
  }

  /** @param {{sentence: string, steps: Step[]}} punishment */
  async showPunishment({ sentence, steps }) {
    this.#openHands.checked = true;
    this.#load(steps, sentence);
    this.#bringIntoView();
    const run = Symbol();
    for (let at = 0; at < steps.length; at += 1) {
      await this.#go(at, { animate: at > 0, run: at < steps.length - 1 ? run : null });
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
      if (this.#run !== run) return;
    }
  }

  /** @param {Step[]} steps @param {string} note given for an imagined deal */
  #load(steps, note) {
    this.#steps = steps;
    const turns = [...new Set(steps.map(({ turn }) => turn))];
    fill(this.#turns, turns.map((turn) => el("option", { value: turn }, turn ? `Trick ${turn}` : "The pass")));
    this.#title.textContent = note ? "How it can go wrong" : "Trick by trick";
    this.#note.hidden = !note;
    fill(this.#note, cardText(note), " ", inlineButton("Back to the real round", () => this.showTurn(turns[0])));
    if (note) announce(note);
  }

  #bringIntoView() {
    this.#title.focus({ preventScroll: true });
    this.#title.closest("section").scrollIntoView();
  }

  /** @param {number} turn */
  #goToTurn(turn) {
    this.#go(Math.max(0, this.#steps.findIndex((step) => step.turn === turn)));
  }

  /** @param {number} at */
  async #go(at, { animate = false, run = null } = {}) {
    const table = this.#table;
    const step = this.#steps[at];
    const hide = this.#openHands.checked ? [] : ["hands"];
    this.#at = at;
    this.#run = run;
    this.#turns.value = String(step.turn);
    this.#offerSteps();
    table.say();
    // Animating the pass would stop to have the cards accepted.
    if (!animate || !step.turn) table.show(step.state, { hide });
    else if (!(await table.show(step.state, { hide, motion: "play" }))) return;
    table.set({ selected: step.cards ?? [] });
    if (step.told) table.say(step.told);
    else if (step.luck) table.say({ tone: "warn", text: `${step.text} ${step.luck}` });
    else if (step.text) table.say({ text: step.text });
  }

  #offerSteps() {
    const at = this.#at;
    const isLast = at === this.#steps.length - 1;
    const animate = this.#steps !== this.#played;
    const actions = [
      { label: "Back", key: "b", disabled: at === 0, onClick: () => this.#go(at - 1) },
      { label: "Next", key: "n", primary: true, disabled: isLast, onClick: () => this.#go(at + 1, { animate }) },
      this.#run && { label: "Pause", onClick: () => this.#go(at) },
    ];
    this.#table.set({ actions });
  }
}
