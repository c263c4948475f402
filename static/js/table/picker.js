/** What a tap means, up to the move that it makes. */

import { ApiError } from "../api.js";
import { painted } from "../dom.js";
import { failureMessage } from "../messages.js";
import { preferences } from "../preferences.js";
import { admitToggle, makePressFinal } from "../presses.js";
import { restingFrame } from "./frames.js";
import { keepPicks } from "./kept_picks.js";
import { sound } from "./sound.js";

/** @import { Board } from "./board.js" */
/** @import { Play, State } from "./frames.js" */
/** @import { Model } from "./model.js" */

export class Picker {
  #model;
  #board;
  #onMove;
  #onRefusal;

  /**
   * @param {Model} model
   * @param {Board} board
   * @param {{onMove?: (cards: string[]) => unknown, onRefusal?: () => void}} page
   */
  constructor(model, board, { onMove, onRefusal }) {
    this.#model = model;
    this.#board = board;
    this.#onMove = onMove;
    this.#onRefusal = onRefusal;
  }

  /** @param {string[]} cards */
  select(cards) {
    this.#model.selected = [...cards];
    if (this.#model.state) keepPicks(this.#model.state, cards);
    this.#board.drawChoice();
  }

  /** @param {((card: string) => void) | null} onAsk null lets taps play cards again */
  ask(onAsk) {
    const model = this.#model;
    if (!model.state || onAsk === model.onAsk) return;
    model.onAsk = onAsk;
    if (onAsk) model.selected = [];
    this.#board.drawPrompt(
      onAsk ? "Pick any card to ask about it. It will not be played." : model.state.prompt,
    );
    this.#board.drawChoice();
  }

  /** @param {string} card @param {boolean} byTouch */
  tapCard(card, byTouch) {
    const { choice, selected, onAsk } = this.#model;
    if (!choice) return;
    const { confirmPlay } = preferences;
    const needsLifting = confirmPlay === "always" || (confirmPlay !== "never" && byTouch);
    if (!choice.legal.includes(card)) this.#refuse(card, choice);
    else if (onAsk) onAsk(card);
    else if (choice.choose > 1) this.#toggle(card, choice);
    else if (needsLifting && !selected.includes(card)) this.select([card]);
    else this.move([card]);
  }

  /** @returns {boolean} whether the tap has hurried the cards along */
  tapBoard() {
    const { run, arrival } = this.#model;
    if (!run || arrival) return false;
    // This tap may be the first of two, and the second must not play a card.
    makePressFinal();
    run.hurry();
    return true;
  }

  confirm() {
    const { arrival, onAsk, selected, choice } = this.#model;
    if (arrival || onAsk) makePressFinal();
    if (arrival) this.#model.takeArrival();
    else if (onAsk) this.ask(null);
    else if (selected.length === choice?.choose) this.move(selected);
  }

  escape() {
    const { run, onAsk } = this.#model;
    if (run) run.hurry();
    else if (onAsk) this.ask(null);
    else this.select([]);
  }

  /** A card goes to the middle at once, before the server answers. @param {string[]} cards */
  async move(cards) {
    const model = this.#model;
    const board = this.#board;
    const { choice: state, frame } = model;
    if (!state || !frame) return;
    model.isSending = true;
    model.onAsk = null;
    makePressFinal();
    if (state.choose === 1) board.hand.raise(cards[0]);
    board.drawChoice();
    // The tap is answered first, and the dearer work follows a frame at a time.
    await painted();
    if (state.choose === 1 && model.state === state) {
      const hand = frame.hand.filter((card) => card !== cards[0]);
      /** @type {Play[]} */
      const plays = [...frame.plays, [state.seat, cards[0]]];
      board.draw({ ...frame, hand, plays, turn: null }, board.hand.placeOf(cards[0]));
      sound("card");
    }
    try {
      if (model.state === state) await this.#onMove?.([...cards]);
    } catch (error) {
      if (!(error instanceof ApiError)) reportError(error);
      board.coach.say(failureMessage(/** @type {Error} */ (error)));
    }
    model.isSending = false;
    if (model.state === state) this.#takeBack(cards, state);
    board.drawChoice();
    board.focusPlayable();
  }

  /** @param {string} card @param {State} state */
  #refuse(card, { choose, legal, refused, follows, prompt }) {
    if (choose === 1) this.select([]);
    const marks = follows ? { cards: legal, seats: [follows] } : { cards: legal[1] ? [] : legal };
    const text = refused[card] ?? prompt;
    this.#board.coach.say({ tone: "warn", title: "Not that card.", text, ...marks });
    this.#onRefusal?.();
  }

  /** @param {string} card @param {State} state */
  #toggle(card, { choose }) {
    if (!admitToggle(card)) return;
    const { selected } = this.#model;
    if (selected.includes(card)) this.select(selected.filter((other) => other !== card));
    else if (selected.length < choose) this.select([...selected, card]);
    else this.#board.coach.say({ text: "You have picked three. Put one back to pick another." });
  }

  /**
   * The move did not go through, so a played card returns. A pass stays picked, to be changed.
   * @param {string[]} cards
   * @param {State} state
   */
  #takeBack(cards, state) {
    const { hand } = this.#board;
    if (state.choose === 1) this.#model.selected = [];
    this.#board.draw(restingFrame(state));
    if (state.choose === 1 && hand.focused) hand.focus(cards[0]);
  }
}
