/** Showing what happened between two states, in order: the deal, the pass, each card, each trick. */

import { announce } from "../dom.js";
import { pace } from "../preferences.js";
import { cardNames, playerName, SEATS } from "../words.js";
import { frameAt, passMade, playsOf } from "./frames.js";
import { sound } from "./sound.js";
import { playInWords } from "./speech.js";

/** @import { Board } from "./board.js" */
/** @import { State } from "./frames.js" */
/** @import { Model } from "./model.js" */
/** @import { Run } from "./motion.js" */

/** The way to one state. */
export class Sequence {
  #model;
  #board;
  #state;
  #run;

  /** @param {Model} model @param {Board} board @param {State} state @param {Run} run */
  constructor(model, board, state, run) {
    this.#model = model;
    this.#board = board;
    this.#state = state;
    this.#run = run;
  }

  async fromDeal() {
    const board = this.#board;
    const frame = frameAt(this.#state, 0, true);
    board.draw(frame);
    board.hand.bring(frame.hand, board.felt.middle);
    if (frame.direction === "hold") board.drawPrompt("There is no pass in this round.");
    if (frame.tricks.length) await this.#run.pause(pace().card);
    await this.#showPlays(0);
  }

  /** @param {State} before an earlier state of the same round */
  async from(before) {
    if (passMade(before, this.#state)) await this.#showPass();
    await this.#showPlays(playsOf(before).length);
  }

  async #showPass() {
    const board = this.#board;
    const { seat, passed, received, passes_to: to, receives_from: from } = this.#state;
    board.hand.send(passed, board.felt.placeOf(to));
    board.drawPrompt(`You pass the ${cardNames(passed)} to ${playerName(to, seat)}.`);
    sound("card");
    if (!(await this.#run.pause(pace().travel * 1.5))) return;
    board.draw({ ...frameAt(this.#state, 0, true), choose: 0, turn: null });
    board.hand.bring(received, board.felt.placeOf(from));
    board.drawPrompt(`${playerName(from, seat)} passed you the ${cardNames(received)}.`);
    await new Promise((resolve) => {
      this.#model.arrival = { cards: received, done: () => resolve(null) };
      board.drawChoice();
      board.focusConfirm();
    });
    // Skipping the wait for the pass must not skip the first trick as well.
    this.#run.hurried = this.#run.cancelled;
    board.drawChoice();
  }

  /** @param {number} first how many plays have been shown already */
  async #showPlays(first) {
    const [board, state, run] = [this.#board, this.#state, this.#run];
    if (run.cancelled) return;
    const plays = playsOf(state);
    if (first < plays.length) this.#gather(first);
    for (let at = first; at < plays.length; at += 1) {
      const [seat, card] = plays[at];
      const isOnTable = this.#model.frame?.plays.some((play) => play[1] === card);
      if (!isOnTable) {
        const waiting = seat === state.seat ? "" : `${playerName(seat, state.seat)} is playing…`;
        board.drawPrompt(waiting, { silent: true });
        if (!(await run.pause(pace().card))) return;
        if (!run.hurried) sound("card");
      }
      const origin = run.hurried ? null : (board.hand.placeOf(card) ?? board.felt.placeOf(seat));
      const frame = frameAt(state, at + 1, false);
      board.draw(frame, origin);
      announce(`${playInWords(plays[at], at % SEATS.length, state.seat)}.`);
      if (board.shows.points && at === state.queen_at) this.#celebrate("queen", "The queen falls!");
      if (board.shows.facts && state.hearts_wait && at === state.broken_at)
        this.#celebrate("hearts", "Hearts are broken.");
      if (!frame.won) continue;
      board.drawPrompt(frame.won.line);
      if (state.shooter && at === state.moon_at) {
        this.#celebrate("moon", `${playerName(state.shooter, state.seat)} shot the moon!`);
      }
      if (!(await run.pause(pace().trick))) return;
      if (at + 1 < plays.length || state.choose) this.#gather(at + 1);
    }
  }

  /** Sweep a finished trick, if one lies there, to its winner. @param {number} count of plays */
  #gather(count) {
    const winner = this.#model.frame?.won?.winner;
    if (!winner) return;
    this.#board.felt.gather(winner);
    this.#board.draw(frameAt(this.#state, count, true));
    sound("trick");
  }

  /** @param {"hearts" | "queen" | "moon"} kind @param {string} text */
  #celebrate(kind, text) {
    this.#board.felt.celebrate(kind, text);
    announce(text);
    sound(kind);
  }
}
