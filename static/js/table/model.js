/** All that one table knows. Its parts change this, and then have the board drawn from it. */

/** @import { Frame, State } from "./frames.js" */
/** @import { Run } from "./motion.js" */

/** @typedef {"choosing" | "sending" | "animating" | "idle"} Activity */

export class Model {
  /** @type {?State} where the table is, or is on its way to */
  state = null;
  /** @type {?Frame} what is on the screen now */
  frame = null;
  /** @type {?Run} the showing of moves that is under way */
  run = null;
  /** Whether the page is still dealing with a move. */
  isSending = false;
  /** @type {string[]} the cards that are lifted */
  selected = [];
  /** @type {?{cards: string[], done: () => void}} cards received, and not yet taken */
  arrival = null;
  /** @type {((card: string) => void) | null} while set, a tap asks about a card, not plays it */
  onAsk = null;

  /** @returns {Activity} */
  get activity() {
    if (this.run) return "animating";
    if (this.isSending) return "sending";
    return this.state?.choose ? "choosing" : "idle";
  }

  /** The state, while a move is wanted in it. */
  get choice() {
    return this.activity === "choosing" ? this.state : null;
  }

  /** Drop whatever belonged to the state before. @param {?State} state */
  begin(state) {
    this.run?.cancel();
    this.run = null;
    this.takeArrival();
    this.onAsk = null;
    this.selected = [];
    this.state = state;
  }

  takeArrival() {
    this.arrival?.done();
    this.arrival = null;
  }
}
