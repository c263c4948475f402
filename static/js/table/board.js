/** The table's elements: draws the model, and keeps the keyboard's focus while they change. */

import { cardText } from "../cards.js";
import { announce, el, fill, refresh } from "../dom.js";
import { cardName } from "../words.js";
import { Actions } from "./actions.js";
import { CoachPanel } from "./coach.js";
import { Felt } from "./felt.js";
import { Hand } from "./hand.js";
import { flyFrom } from "./motion.js";

/** @import { Frame } from "./frames.js" */
/** @import { Model } from "./model.js" */

/**
 * @typedef {object} Input
 * @property {(card: string, byTouch: boolean) => void} onCard
 * @property {() => void} onConfirm
 * @property {() => boolean} onTap anywhere on the board, before the other two; true keeps it from
 *   the cards
 * @property {() => void} onUse the table was touched, or got the focus
 */

const DATA_STATES = { choosing: "ready", sending: "busy", animating: "busy", idle: "idle" };
const IN_PLACE = { preventScroll: true };

export class Board {
  actions = new Actions();
  aside = el("div", { class: "aside" });
  /** Lies over the empty hand, for the scores at the end of a round. */
  result = el("div", { class: "result" });
  #prompt = el("p", { class: "prompt", tabindex: -1 });
  /** @type {{cards: string[], seats: string[]}} what the coach has named */
  #marks = { cards: [], seats: [] };
  #hasFocus = false;
  #confirm;
  #model;

  /**
   * @param {HTMLElement} element
   * @param {Model} model
   * @param {{points: boolean, totals: boolean, facts: boolean}} shows
   * @param {Input} input
   */
  constructor(element, model, shows, { onCard, onConfirm, onTap, onUse }) {
    this.element = element;
    this.shows = shows;
    this.#model = model;
    this.#confirm = el("button", { class: "confirm button", type: "button", onclick: onConfirm });
    this.hand = new Hand(onCard);
    this.felt = new Felt(shows);
    this.coach = new CoachPanel((marks) => {
      this.#marks = marks;
      this.#drawMarks();
    });
    const board = el(
      "div",
      { class: "board" },
      this.felt.element,
      el("div", { class: "prompt-bar" }, this.#prompt, this.#confirm),
      this.hand.element,
      this.result,
    );
    const side = el("div", { class: "side" }, this.coach.element, this.actions.element, this.aside);
    const layout = el("div", { class: "table-layout", onpointerdown: onUse }, board, side);
    /** @param {Event} event */
    const onBoard = (event) => {
      if (onTap() && event.composedPath().includes(this.hand.element)) event.stopPropagation();
    };
    board.addEventListener("click", onBoard, { capture: true });
    layout.addEventListener("focusin", () => {
      this.#hasFocus = true;
      onUse();
    });
    element.classList.add("table");
    fill(element, layout);
  }

  get prompt() {
    return this.#prompt.textContent;
  }

  /** @param {string} text */
  drawPrompt(text, { silent = false } = {}) {
    fill(this.#prompt, cardText(text));
    if (text && !silent) announce(text);
  }

  /** @param {Frame} frame @param {?DOMRect} [origin] of the newest card */
  draw(frame, origin) {
    const { hand } = this;
    const focusedAt = hand.cards.indexOf(hand.focused ?? "");
    this.#model.frame = frame;
    this.element.classList.toggle("open-hands", Object.keys(frame.hands).length > 0);
    hand.draw(frame.hand);
    const arrivals = this.felt.draw(frame);
    this.#drawMarks();
    this.#decorate();
    // Focusing and measuring both make the browser lay out the page, so they come last.
    if (focusedAt >= 0 && !hand.focused) hand.focus(hand.cards[focusedAt] ?? hand.cards.at(-1));
    this.keepFocus();
    if (origin) for (const card of arrivals) flyFrom(card, origin);
  }

  /** The cheap part of `draw`, for when no card has moved. */
  drawChoice() {
    if (!this.#model.state) return;
    this.#decorate();
    this.keepFocus();
  }

  /** Put the focus on a card that can be played, or else on the main button. */
  focus() {
    const { choice, selected } = this.#model;
    const { hand, actions } = this;
    const cards = [selected[0], hand.focused, ...hand.cards];
    if (choice) hand.focus(cards.find((card) => card && choice.legal.includes(card)));
    else if (actions.primary instanceof HTMLElement) actions.primary.focus(IN_PLACE);
    else if (hand.cards.length) hand.focus();
    else this.#prompt.focus(IN_PLACE);
  }

  /** Only for someone whose focus is in the hand already. */
  focusPlayable() {
    if (this.hand.focused && this.#model.choice) this.focus();
  }

  /** Only for someone whose focus is on the table already. */
  focusConfirm() {
    if (this.#hasFocus) this.#confirm.focus(IN_PLACE);
  }

  /** A keyboard user must not be thrown to the top of the page when their button goes away. */
  keepFocus() {
    const active = document.activeElement ?? document.body;
    const isLost = active === document.body || active.matches(".confirm[hidden], .prompt");
    if (isLost && this.#hasFocus) this.focus();
    else if (!this.element.contains(active) && !active.closest("dialog")) this.#hasFocus = false;
  }

  #drawMarks() {
    const { cards, seats } = this.#marks;
    for (const node of this.element.querySelectorAll(".board [data-card]")) {
      node.classList.toggle("named", cards.includes(node.getAttribute("data-card") ?? ""));
    }
    for (const node of this.element.querySelectorAll(".seat")) {
      node.classList.toggle("named", seats.includes(node.getAttribute("data-seat") ?? ""));
    }
  }

  #decorate() {
    const { state, run, selected, arrival, activity } = this.#model;
    if (!state) return;
    this.element.dataset.state = DATA_STATES[activity];
    // Cards stay dimmed while a move is being sent, since it may come back.
    const isMyTurn = state.choose > 0 && !run;
    this.hand.decorate({
      dimmed: isMyTurn ? this.hand.cards.filter((card) => !state.legal.includes(card)) : [],
      selected,
      arrived: arrival?.cards ?? [],
      isPass: state.choose > 1,
    });
    const [label, isReady] = confirmation(this.#model);
    this.#confirm.hidden = !label;
    this.#confirm.ariaDisabled = isReady ? null : "true";
    this.#confirm.classList.toggle("accept", Boolean(arrival));
    refresh(this.#confirm, el("span", {}, cardText(label)));
  }
}

/** The button beside the prompt. @param {Model} model @returns {[label: string, isReady: boolean]} */
function confirmation({ arrival, onAsk, choice, selected }) {
  if (arrival) return ["Take them", true];
  if (onAsk) return ["Done", true];
  if (!choice) return ["", false];
  const { length } = selected;
  if (length < choice.choose)
    return [choice.choose > 1 ? `${length} of ${choice.choose}` : "", false];
  return [length > 1 ? "Pass them" : `Play ${cardName(selected[0])}`, true];
}
