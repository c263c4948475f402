/**
 * The table of lessons, play, review, drills and analysis. Pages import this module and no other
 * in its folder. The server says what is legal.
 */

import { fill } from "../dom.js";
import { Board } from "./board.js";
import { leadsTo, restingFrame } from "./frames.js";
import { forgetPicks, keptPicks } from "./kept_picks.js";
import { dropKeys, showShortcuts, takeKeys } from "./keys.js";
import { Model } from "./model.js";
import { Run } from "./motion.js";
import { Picker } from "./picker.js";
import { Reach } from "./reach.js";
import { Sequence } from "./sequence.js";
import { followSwipes } from "./swipes.js";

/** @import { Message, Note } from "../messages.js" */

/** @typedef {import("./frames.js").State} State */
/** @typedef {import("./actions.js").Action} Action */

/**
 * @typedef {object} Options
 * @property {(cards: string[]) => unknown} [onMove] input is locked until it has finished; unless
 *   it has shown another state by then, the move is taken back
 * @property {() => void} [onRefusal] the coach has said why a tapped card cannot be played
 * @property {boolean} [viewOnly] no state asks for a move
 * @property {boolean} [points] show the points taken in this round
 * @property {boolean} [totals] show the game's totals
 * @property {boolean} [facts] show the pass direction, whether hearts are broken, and the last trick
 * @property {string} [asideLabel] names the panel under the buttons, and makes it a tab stop
 * @property {(by: number) => void} [onStep] the arrow keys and swipes go back (-1) and on (1)
 */

/**
 * @typedef {object} Showing how one state is shown
 * @property {"none" | "play" | "deal"} [motion] "play" goes card by card from the state before, if
 *   that is an earlier one of the same round; "deal" begins with the deal
 * @property {boolean} [viewOnly] in place of the table's own option
 * @property {string} [prompt] in place of the state's own
 * @property {string} [caption] above the pass direction, such as "Round 2"
 * @property {boolean} [visiting] the seat is not the learner's own, so its plate names it
 * @property {("hands" | "tricks" | "turn")[]} [hide] the others' open hands, the cards played,
 *   the mark of whose turn it is
 */

/**
 * @typedef {object} Changes what is left out stays as it is
 * @property {(Action | false | null)[]} [actions] the buttons
 * @property {unknown} [aside] the panel under the buttons, as `fill` takes it
 * @property {?Node} [result] lies over the empty hand
 * @property {?string} [moonThreat] the seat that gets a moon beside it
 * @property {?Note} [note] a line above what the coach last said
 * @property {((card: string) => void) | null} [onAsk] a tap asks about a card, not plays it
 * @property {string[]} [selected] the cards that are lifted
 * @property {Record<string, number>} [scores] the totals beside the seats
 * @property {string} [prompt] announced, unless `silent`
 * @property {boolean} [silent]
 */

export class Table {
  #parts;
  #viewOnly;
  /** @type {Reach | undefined} */
  #reach;

  /** @param {HTMLElement} element @param {Options} [options] */
  constructor(element, options = {}) {
    const { points = true, totals = false, facts = true, asideLabel, onStep } = options;
    const onUse = () => takeKeys(this.#parts);
    const model = new Model();
    /** @type {import("./board.js").Input} */
    const input = {
      onCard: (card, byTouch) => picker.tapCard(card, byTouch),
      onConfirm: () => picker.confirm(),
      onTap: () => picker.tapBoard(),
      onUse,
    };
    const board = new Board(element, model, { points, totals, facts }, input);
    const picker = new Picker(model, board, options);
    this.#parts = { model, board, picker, onStep };
    this.#viewOnly = options.viewOnly;
    if (asideLabel)
      Object.assign(board.aside, { tabIndex: 0, role: "group", ariaLabel: asideLabel });
    if (onStep) followSwipes(board.felt.element, onStep);
    onUse();
  }

  /** How things stand now. It is a copy, so changing it changes nothing. */
  get status() {
    const { model, board } = this.#parts;
    return {
      activity: model.activity,
      selected: [...model.selected],
      focusedCard: board.hand.focused,
      isAsking: Boolean(model.onAsk),
      coachText: board.coach.text,
      coachTopic: board.coach.topic,
      coachMessage: board.coach.message,
    };
  }

  /**
   * Without motion, the state is drawn before this returns.
   * @param {State} given
   * @param {Showing} [showing]
   * @returns {Promise<boolean>} once it is at rest; false if another state took its place first
   */
  async show(given, { motion = "none", caption = "", ...showing } = {}) {
    const { model, board } = this.#parts;
    const before = model.state;
    if (before) forgetPicks(before);
    const state = asShown(given, { viewOnly: this.#viewOnly, ...showing });
    model.begin(state);
    board.felt.caption = caption;
    if (motion === "play" && before && leadsTo(before, state)) {
      await this.#animate(state, (sequence) => sequence.from(before));
    } else {
      board.felt.calm();
      if (motion === "deal") await this.#animate(state, (sequence) => sequence.fromDeal());
    }
    if (model.state !== state) return false;
    model.run = null;
    if (state.choose) board.coach.unmarkVerdict();
    if (state.choose > 1) model.selected = keptPicks(state);
    board.draw(restingFrame(state));
    board.drawPrompt(state.prompt);
    board.focusPlayable();
    return true;
  }

  /** Change what lies on and round the state. @param {Changes} changes */
  set({ actions, aside, result, moonThreat, note, onAsk, selected, scores, prompt, silent }) {
    const { model, board, picker } = this.#parts;
    if (onAsk !== undefined) picker.ask(onAsk);
    if (selected) picker.select(selected);
    if (scores && model.frame) board.draw({ ...model.frame, scores });
    if (prompt !== undefined) board.drawPrompt(prompt, { silent });
    if (moonThreat !== undefined) board.felt.warnOfMoon(moonThreat);
    if (note) board.coach.note(note);
    else if (note === null) board.coach.dropNote();
    if (result !== undefined) fill(board.result, result);
    if (actions) {
      board.actions.set(actions);
      board.keepFocus();
    }
    if (aside !== undefined) fill(board.aside, aside);
  }

  /** Have the coach speak; with nothing, fall silent. @param {Message} [message] */
  say(message = {}) {
    this.#parts.board.coach.say(message);
  }

  /** Make a move for the learner, if one is wanted. @param {string[]} cards */
  move(cards) {
    return this.#parts.picker.move(cards);
  }

  /** Hurry an animation to its end. */
  skip() {
    this.#parts.model.run?.hurry();
  }

  /** @param {"coach"} [part] by default, a card that can be played, or else the main button */
  focus(part) {
    const { board } = this.#parts;
    if (part) board[part].element.focus({ preventScroll: true });
    else board.focus();
  }

  /** @param {"coach" | "actions" | "cards"} [part] by default, the whole table */
  scrollTo(part) {
    const { board } = this.#parts;
    const parts = part === "cards" ? [board.actions, board.felt] : [part ? board[part] : board];
    for (const { element } of parts) element.scrollIntoView({ block: "nearest" });
  }

  /**
   * Scroll to the table if the words above it stay in view, or else float a button that leads to it.
   * @param {?{label: string, after: Element}} lead the button's label, and those words; null ends it
   */
  keepInReach(lead) {
    this.#reach?.end();
    this.#reach = lead ? new Reach(this.#parts.board, lead) : undefined;
  }

  showShortcuts() {
    showShortcuts(this.#parts);
  }

  /** Stop any animation, and empty the element. */
  destroy() {
    const { model, board } = this.#parts;
    model.begin(null);
    model.frame = null;
    dropKeys(this.#parts);
    this.#reach?.end();
    fill(board.element);
  }

  /** @param {State} state @param {(sequence: Sequence) => Promise<void>} play */
  async #animate(state, play) {
    const { model, board } = this.#parts;
    const run = new Run();
    model.run = run;
    board.drawChoice();
    await play(new Sequence(model, board, state, run));
  }
}

/**
 * Always a new object, so that one showing of a state can be told from the next.
 * @param {State} state
 * @param {Showing} showing
 * @returns {State}
 */
function asShown(state, { viewOnly, visiting, prompt = state.prompt, hide = [] }) {
  return {
    ...state,
    prompt,
    visiting,
    choose: viewOnly ? 0 : state.choose,
    // A position in which a card is wanted has a cleared middle, even when it is only looked at.
    gathered: state.gathered ?? state.choose > 0,
    hands: hide.includes("hands") ? {} : state.hands,
    tricks: hide.includes("tricks") ? [] : state.tricks,
    turn: hide.includes("turn") ? null : state.turn,
  };
}
