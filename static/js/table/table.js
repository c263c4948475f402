/** The table of lessons, play, review, drills and analysis. The server says what is legal. */

import { cardText } from "../cards.js";
import { announce, el, fill } from "../dom.js";
import { Actions } from "./actions.js";
import { CoachPanel } from "./coach.js";
import { Felt } from "./felt.js";
import { leadsTo, passMade, playsOf, restingFrame } from "./frames.js";
import { Hand } from "./hand.js";
import { takeKeys } from "./keys.js";
import { Run, flyFrom, painted } from "./motion.js";
import { Picker } from "./picker.js";
import { showDeal, showPass, showPlays } from "./sequence.js";
import { sound } from "./sound.js";

/** @typedef {import("./frames.js").State} State */

/** A second tap this soon after the first is a slip or a double click, not a new wish. */
const DOUBLE_TAP_MS = 450;

export class Table {
  /** @type {?State} */
  state = null;
  /** @type {?import("./frames.js").Frame} what is on the screen now */
  frame = null;
  picker = new Picker(this, () => this.#decorate());
  hand = new Hand((card, byTouch) => this.picker.tap(card, byTouch));
  actions = new Actions();
  aside = el("div", { class: "aside" });
  /** Lies over the empty hand, for the scores at the end of a round. */
  result = el("div", { class: "result" });
  #prompt = el("p", { class: "prompt", tabindex: -1 });
  #marks = { cards: [], seats: [] };
  /** @type {?Run} */
  #run = null;
  #isMoving = false;
  #lastTap = -Infinity;
  #hasFocus = false;
  #onMove;

  /**
   * @param {HTMLElement} element
   * @param {object} [options]
   * @param {(cards: string[]) => any} [options.onMove] input is locked until it has finished
   * @param {boolean} [options.points] show the points taken in this round
   * @param {boolean} [options.totals] show the game's totals
   * @param {boolean} [options.facts] show the pass direction, whether hearts are broken, and the last trick
   */
  constructor(element, { onMove = () => {}, points = true, totals = false, facts = true } = {}) {
    this.element = element;
    this.#onMove = onMove;
    this.shows = { points, totals, facts };
    this.felt = new Felt(this.shows);
    this.coach = new CoachPanel((marks) => this.mark(marks));
    const bar = el("div", { class: "prompt-bar" }, this.#prompt, this.picker.button);
    const board = el(
      "div",
      { class: "board" },
      this.felt.element,
      bar,
      this.hand.element,
      this.result,
    );
    const side = el("div", { class: "side" }, this.coach.element, this.actions.element, this.aside);
    const layout = el("div", { class: "table-layout" }, board, side);
    board.addEventListener("click", () => this.#hurryOnTap(), { capture: true });
    layout.addEventListener("pointerdown", () => takeKeys(this));
    layout.addEventListener("focusin", () => {
      this.#hasFocus = true;
      takeKeys(this);
    });
    element.classList.add("table");
    fill(element, layout);
    takeKeys(this);
  }

  /** It lasts until a move has been accepted. */
  get isMyTurn() {
    return Boolean(this.state?.choose) && !this.#run;
  }

  /** Whether a move is wanted now. */
  get choosing() {
    return this.isMyTurn && !this.#isMoving;
  }

  get prompt() {
    return this.#prompt.textContent;
  }

  /** Draw a state at once. @param {State} state */
  show(state) {
    this.#begin(state);
    this.felt.calm();
    this.#rest();
  }

  /**
   * Animate up to a later state of the same round; any other is just shown.
   * @param {State} state
   */
  async play(state) {
    const before = this.state;
    if (!before || !leadsTo(before, state)) return this.show(state);
    await this.#animate(state, async (run) => {
      if (passMade(before, state)) await showPass(this, state, run);
      if (!run.cancelled) await showPlays(this, state, playsOf(before).length, run);
    });
  }

  /** Deal a new round, and show any cards played before the first turn. @param {State} state */
  async deal(state) {
    this.felt.calm();
    await this.#animate(state, async (run) => {
      await showDeal(this, state, run);
      if (!run.cancelled) await showPlays(this, state, 0, run);
    });
  }

  /** @param {import("./frames.js").Frame} frame @param {?DOMRect} [origin] of the newest card */
  draw(frame, origin = null) {
    const { hand } = this;
    const focusedAt = hand.cards.indexOf(hand.focused);
    this.frame = frame;
    this.element.classList.toggle("open-hands", Object.keys(frame.hands).length > 0);
    hand.draw(frame.hand);
    const arrivals = this.felt.draw(frame);
    this.mark(this.#marks);
    this.#drawChoice();
    // Focusing and measuring both make the browser lay out the page, so they come last.
    if (focusedAt >= 0 && !hand.focused) hand.focus(hand.cards[focusedAt] ?? hand.cards.at(-1));
    this.#keepFocus();
    if (origin) for (const card of arrivals) flyFrom(card, origin);
  }

  /** @param {string} text */
  setPrompt(text) {
    fill(this.#prompt, cardText(text));
  }

  /** Put a line in the prompt's place, and announce it. @param {string} text */
  showStatus(text) {
    this.setPrompt(text);
    if (text) announce(text);
  }

  /** @param {(import("./actions.js").Action | false | null)[]} actions */
  setActions(actions) {
    this.actions.set(actions);
    this.#keepFocus();
  }

  /** @param {{cards?: string[], seats?: string[]}} marks */
  mark({ cards = [], seats = [] } = {}) {
    this.#marks = { cards, seats };
    for (const node of this.element.querySelectorAll(".board [data-card], .seat")) {
      node.classList.toggle(
        "named",
        cards.includes(node.dataset.card) || seats.includes(node.dataset.seat),
      );
    }
  }

  /** Lift these cards. @param {string[]} cards */
  select(cards) {
    this.picker.select(cards);
  }

  /**
   * Show the cards that were passed in, until they are taken.
   * @param {string[]} cards
   * @param {string} text
   */
  async accept(cards, text) {
    const run = this.#run;
    this.showStatus(text);
    const taken = this.picker.offer(cards);
    if (this.#hasFocus) this.picker.button.focus({ preventScroll: true });
    await taken;
    // Skipping the wait for the pass must not skip the first trick as well.
    run.hurried = run.cancelled;
    this.#decorate();
  }

  escape() {
    if (this.#run) this.#run.hurry();
    else if (this.picker.inquiry) this.picker.endInquiry();
    else this.select([]);
  }

  /** Put the keyboard's focus on a card that can be played, or else on the main button. */
  focus() {
    const { legal = [] } = this.state ?? {};
    const cards = [this.picker.selected[0], this.hand.focused, ...this.hand.cards];
    if (this.choosing) this.hand.focus(cards.find((card) => legal.includes(card)));
    else if (this.actions.primary) this.actions.primary.focus({ preventScroll: true });
    else if (this.hand.cards.length) this.hand.focus();
    else this.#prompt.focus({ preventScroll: true });
  }

  /**
   * Make a move. A card goes to the middle at once, before the server answers.
   * @param {string[]} cards
   */
  async move(cards) {
    if (!this.choosing) return;
    const { state, frame } = this;
    this.#isMoving = true;
    this.picker.inquiry = null;
    this.#lastTap = performance.now();
    if (state.choose === 1) this.hand.raise(cards[0]);
    this.#decorate();
    // The tap is answered first, and the dearer work follows a frame at a time.
    await painted();
    if (state.choose === 1 && this.state === state) {
      const hand = frame.hand.filter((card) => card !== cards[0]);
      const plays = [...frame.plays, [state.seat, cards[0]]];
      this.draw({ ...frame, hand, plays, turn: null }, this.hand.placeOf(cards[0]));
      sound("card");
    }
    try {
      if (this.state === state) await this.#onMove([...cards]);
    } catch (error) {
      if (error.status === undefined) reportError(error);
      this.coach.say({ tone: "bad", title: "That did not work.", text: error.message });
    }
    this.#isMoving = false;
    if (this.state === state && !this.#run) this.#takeBack(cards);
    this.#decorate();
    this.#focusPlayable();
  }

  destroy() {
    this.#begin(null);
    this.frame = null;
    fill(this.element);
  }

  /** @param {?State} state */
  #begin(state) {
    this.#run?.cancel();
    this.#run = null;
    this.picker.reset();
    this.state = state;
  }

  /** @param {State} state @param {(run: Run) => Promise<void>} show */
  async #animate(state, show) {
    this.#begin(state);
    const run = (this.#run = new Run());
    this.#decorate();
    await show(run);
    // The tap that hurried the cards along may be the first of two, and the second must not play.
    const guard = this.#lastTap + DOUBLE_TAP_MS - performance.now();
    if (guard > 0 && run.byTap) await new Promise((resolve) => setTimeout(resolve, guard));
    if (run.cancelled) return;
    this.#run = null;
    this.#rest();
  }

  #rest() {
    this.draw(restingFrame(this.state));
    this.showStatus(this.state.prompt);
    this.#focusPlayable();
  }

  #focusPlayable() {
    if (this.hand.focused && this.choosing) this.focus();
  }

  /**
   * The move did not go through, so a played card returns. A pass stays picked, to be changed.
   * @param {string[]} cards
   */
  #takeBack(cards) {
    if (this.state.choose === 1) this.picker.selected = [];
    this.draw(restingFrame(this.state));
    if (this.state.choose === 1 && this.hand.focused) this.hand.focus(cards[0]);
  }

  #hurryOnTap() {
    if (!this.#run || this.picker.arrival || performance.now() - this.#lastTap < DOUBLE_TAP_MS)
      return;
    this.#lastTap = performance.now();
    this.#run.byTap = true;
    this.#run.hurry();
  }

  #decorate() {
    if (!this.state) return;
    this.#drawChoice();
    this.#keepFocus();
  }

  #drawChoice() {
    if (!this.state) return;
    const isBusy = this.#run || this.#isMoving;
    this.element.dataset.state = isBusy ? "busy" : this.state.choose ? "ready" : "idle";
    this.picker.draw();
  }

  /** A keyboard user must not be thrown to the top of the page when their button goes away. */
  #keepFocus() {
    const active = document.activeElement;
    const isLost = active === document.body || active.matches(".confirm[hidden], .prompt");
    if (isLost && this.#hasFocus) this.focus();
    else if (!this.element.contains(active) && !active.closest("dialog")) this.#hasFocus = false;
  }
}
