/** What a tap on a card means, and the button beside the prompt that confirms it. */

import { cardText } from "../cards.js";
import { el, refresh } from "../dom.js";
import { cardName } from "../words.js";
import { preferences } from "./motion.js";

export class Picker {
  button = el("button", { class: "confirm button", type: "button", onclick: () => this.confirm() });
  /** @type {string[]} the cards that are lifted */
  selected = [];
  /** @type {?{cards: string[], done: () => void}} cards received, and not yet taken */
  arrival = null;
  /** @type {?(card: string) => void} while set, a tap asks about a card and does not play it */
  inquiry = null;
  #table;
  #onChange;

  /** @param {import("./table.js").Table} table @param {() => void} onChange */
  constructor(table, onChange) {
    this.#table = table;
    this.#onChange = onChange;
  }

  reset() {
    this.#endArrival();
    this.inquiry = null;
    this.selected = [];
  }

  /** @param {string[]} cards */
  select(cards) {
    this.selected = [...cards];
    this.#onChange();
  }

  /** @param {(card: string) => void} onCard */
  inquire(onCard) {
    this.inquiry = onCard;
    this.#table.showStatus("Pick any card to ask about it. It will not be played.");
    this.select([]);
  }

  endInquiry() {
    if (!this.inquiry) return;
    this.inquiry = null;
    this.#table.showStatus(this.#table.state.prompt);
    this.#onChange();
  }

  /** Lift the cards that were passed in, until they are taken. @param {string[]} cards */
  offer(cards) {
    return new Promise((done) => {
      this.arrival = { cards, done };
      this.#onChange();
    });
  }

  confirm() {
    if (this.arrival) this.#endArrival();
    else if (this.inquiry) this.endInquiry();
    else if (this.selected.length === this.#table.state.choose) this.#table.move(this.selected);
  }

  /** @param {string} card @param {boolean} byTouch */
  tap(card, byTouch) {
    const table = this.#table;
    if (!table.choosing) return;
    const { choose, legal, refused, prompt } = table.state;
    const needsLifting = { always: true, never: false }[preferences.confirmPlay] ?? byTouch;
    if (!legal.includes(card)) {
      if (choose === 1) this.select([]);
      table.coach.say({ tone: "warn", title: "Not that card.", text: refused[card] ?? prompt });
    } else if (this.inquiry) {
      this.inquiry(card);
    } else if (choose > 1) {
      this.#toggle(card);
    } else if (needsLifting && !this.selected.includes(card)) {
      this.select([card]);
    } else {
      table.move([card]);
    }
  }

  draw() {
    const { hand, state, isMyTurn } = this.#table;
    hand.decorate({
      dimmed: isMyTurn ? hand.cards.filter((card) => !state.legal.includes(card)) : [],
      selected: this.selected,
      arrived: this.arrival?.cards ?? [],
      isPass: state.choose > 1,
    });
    const [label, isReady] = this.#confirmation();
    this.button.hidden = !label;
    this.button.ariaDisabled = isReady ? null : "true";
    this.button.classList.toggle("accept", Boolean(this.arrival));
    refresh(this.button, el("span", {}, cardText(label)));
  }

  /** @param {string} card */
  #toggle(card) {
    const { selected } = this;
    if (selected.includes(card)) this.select(selected.filter((other) => other !== card));
    else if (selected.length < this.#table.state.choose) this.select([...selected, card]);
    else this.#table.coach.say({ text: "You have picked three. Put one back to pick another." });
  }

  #endArrival() {
    this.arrival?.done();
    this.arrival = null;
  }

  /** @returns {[label: string, isReady: boolean]} */
  #confirmation() {
    const { length } = this.selected;
    const { choose } = this.#table.state;
    if (this.arrival) return ["Take them", true];
    if (this.inquiry) return ["Done", true];
    if (!this.#table.choosing) return ["", false];
    if (length < choose) return [choose > 1 ? `${length} of ${choose}` : "", false];
    return [length > 1 ? "Pass them" : `Play ${cardName(this.selected[0])}`, true];
  }
}
