/** A line of play on the board: the real one, or one that a question has led to. */

/** @import { Message } from "../messages.js" */
/** @import { State } from "../table/table.js" */

/**
 * tutor/web/board/ gives these shapes, and says what their fields mean.
 * @typedef {{grade: string, cost: number, cost_words: string, luck?: number, luck_words?: string,
 *   note?: string, is_new_idea?: boolean}} Mark
 * @typedef {{cards: string[], mark: Mark, expected?: number, chances: ?Record<string, number>, told: Message,
 *   miss: ?Message}} Option
 * @typedef {{options: Option[], advice: Message}} Choices
 * @typedef {{turn: number, state: State, told?: Message, code?: string, played?: string[],
 *   mark?: Mark, choices?: Choices}} Step
 * @typedef {{seat: string, steps: Step[], code: string, ending: ?string}} Played
 */

/**
 * @typedef {object} Kind
 * @property {string} name short, for the table's corner or, of the real line, the button that leads back
 * @property {string} [about] a sentence under the strip
 * @property {boolean} [isImagined] the other hands are not those of a real round
 * @property {boolean} [opensHands] all four lie face up while it is on the table
 * @property {number} [firstTurn] where it leaves the line that it came from
 * @property {boolean} [isWhatIf] a new try changes this line, and begins no other
 * @property {number} [parting] the trick to point at
 * @property {Line} [twin] the same deal after the other move
 * @property {(() => Node)} [overview] shown beside the table
 */

/** @typedef {{line: Line, at: number}} Place */

export class Line {
  /** @param {Played} played @param {Kind} kind @param {?Place} origin */
  constructor({ seat, steps, code, ending }, kind, origin = null) {
    this.seat = seat;
    this.steps = steps;
    this.code = code;
    this.ending = ending;
    this.kind = kind;
    this.origin = origin;
  }

  /** The line's own seat's decision on a turn, or -1. @param {number} turn */
  decisionAt(turn) {
    return this.steps.findIndex(
      (step) => step.code && step.turn === turn && step.state.seat === this.seat,
    );
  }

  /** The step that shows how a trick ended, or -1. @param {number} turn */
  outcomeAt(turn) {
    return this.steps.findIndex((step) => !step.code && step.turn === turn);
  }

  /** The decision that a step is, or that led to it. @param {number} at */
  decisionFor(at) {
    return this.steps[at].code ? at : this.decisionAt(this.steps[at].turn);
  }

  /**
   * The line that keeps the steps before `at`, and goes on as `played` does.
   * @param {number} at
   * @param {Played} played
   */
  whatIf(at, played) {
    const { isWhatIf, isImagined, firstTurn = Infinity } = this.kind;
    const kind = {
      name: "What if",
      about: `What if, on ${isImagined ? "one likely deal" : "the real deal"}. Nothing is stored.`,
      isWhatIf: true,
      isImagined,
      firstTurn: Math.min(this.steps[at].turn, firstTurn),
    };
    const steps = [...this.steps.slice(0, at), ...played.steps];
    return new Line({ ...played, steps }, kind, isWhatIf ? this.origin : { line: this, at });
  }

  /** Played on from `at` by another hand. @param {number} at @param {Played} played a whole line */
  stepsFrom(at, played) {
    const { turn, state } = this.steps[at];
    const count = playCount(state);
    const isLater = (/** @type {Step} */ step) =>
      step.turn > turn || (step.turn === turn && playCount(step.state) >= count);
    return { ...played, steps: played.steps.filter(isLater) };
  }
}

/** @param {string[]} cards @param {string[]} [others] */
export function isSameMove(cards, others) {
  return cards.every((card) => others?.includes(card));
}

/** @param {number} turn */
export function turnName(turn) {
  return turn ? `Trick ${turn}` : "The pass";
}

/** @param {State} state */
function playCount({ tricks }) {
  return tricks.flatMap((trick) => trick.plays).length;
}
