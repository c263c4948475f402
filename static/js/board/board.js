/** The analysis board: which line is on the table, at which step, and what a move there leads to. */

import { failureMessage } from "../messages.js";
import { whereTricksAre } from "../so_far.js";
import { Table } from "../table/table.js";
import { cardNames, SEAT_NAMES } from "../words.js";
import { actionsFor } from "./actions.js";
import { ask, choicesAt, knownOption } from "./asking.js";
import { isSameMove, Line } from "./line.js";
import { Moments } from "./moments.js";
import { Questions } from "./questions.js";
import { Strip } from "./strip.js";

/** @import { Message } from "../messages.js" */
/** @import { Place, Played, Step } from "./line.js" */

/**
 * @typedef {object} Data see tutor/web/board/page.py
 * @property {"round" | "ungraded" | "shared" | "imagined"} kind
 * @property {Played} line
 * @property {number[]} moments
 * @property {?string} hindsight
 */

/**
 * @typedef {object} Arrival how a step is shown, where that is not the usual way
 * @property {Message} [told]
 * @property {string[]} [lifted]
 * @property {string} [prompt]
 * @property {boolean} [isPlayed] card by card
 */

const IMAGINED = "The other three hands are one likely deal, not the real one.";
const ONE_DEAL = "One deal settles little: a grade counts every deal that fits what you saw.";

export class Board {
  at = 0;
  showsHands = false;
  playsAllSeats = false;
  onShow = () => {};
  /** Counts the showings, so that a late answer can tell that the board has moved on. */
  #visit = 0;

  /** @param {HTMLElement} element @param {Data} data */
  constructor(element, data) {
    const isImagined = data.kind === "imagined";
    const name = data.line.ending ? "Real round" : "The position";
    this.data = data;
    this.root = new Line(data.line, { name, isImagined, about: isImagined ? IMAGINED : "" });
    this.line = this.root;
    this.table = new Table(element, {
      viewOnly: data.kind === "ungraded",
      totals: Object.values(this.step.state.scores).some(Boolean),
      onMove: (cards) => (this.moments.isOpen ? this.moments.judge(cards) : this.#play(cards)),
      onStep: (by) => {
        if (this.table.status.focusedCard) this.strip.focus();
        this.stepBy(by);
      },
    });
    this.strip = new Strip((turn) => {
      this.go(this.line, this.line.decisionAt(turn));
      this.table.scrollTo("cards");
    });
    this.moments = new Moments(this);
    this.questions = new Questions(this);
    this.table.set({ aside: [this.strip.element, this.questions.element] });
  }

  get step() {
    return this.line.steps[this.at];
  }

  /** The decision that questions are about. It is the step itself where there is none. */
  get decision() {
    return this.line.steps[this.line.decisionFor(this.at)] ?? this.step;
  }

  /** @param {number} by */
  stepBy(by) {
    if (this.line.steps[this.at + by]) this.go(this.line, this.at + by);
  }

  /** @param {Line} line @param {number} at @param {Arrival} [arrival] */
  go(line, at, arrival = {}) {
    this.moments.close();
    return this.show(line, at, arrival);
  }

  /** As `go`, but a moment that is being tried stays open. @param {Line} line @param {number} at @param {Arrival} arrival */
  async show(line, at, { told, lifted, prompt, isPlayed }) {
    if (line.kind.opensHands && !this.line.kind.opensHands) this.showsHands = true;
    this.line = line;
    this.at = at;
    this.#visit += 1;
    const { step, table } = this;
    const shown = table.show(step.state, {
      prompt,
      motion: isPlayed ? "play" : "none",
      caption: line === this.root ? "" : line.kind.name,
      visiting: step.state.seat !== this.root.seat,
      hide: this.showsHands ? [] : ["hands"],
    });
    const cards = lifted ?? (this.moments.isOpen ? null : step.played);
    if (cards) table.set({ selected: cards });
    this.drawActions();
    this.strip.draw(line, step.turn);
    this.questions.draw();
    this.onShow();
    // The coach measures its words, so coming last it lays the page out only once.
    table.say(told ?? this.#usualWords());
    await shown;
  }

  drawActions() {
    this.table.set({ actions: actionsFor(this) });
  }

  /** @param {boolean} shows */
  showHands(shows) {
    this.showsHands = shows;
    const { selected, coachMessage } = this.table.status;
    this.show(this.line, this.at, { lifted: selected, told: { ...coachMessage, silent: true } });
  }

  /** Have the coach speak about the decision, with a move lifted. @param {Message} told @param {string[]} [lifted] */
  tell(told, lifted) {
    this.go(this.line, this.line.steps.indexOf(this.decision), { told, lifted });
    this.table.scrollTo("cards");
  }

  /** Back to where the real line was left. */
  leave() {
    /** @type {Place} */
    let place = this;
    while (place.line.origin) {
      if (place.line.kind.opensHands) this.showsHands = false;
      place = place.line.origin;
    }
    if (this.playsAllSeats) this.questions.closeAnswers();
    this.playsAllSeats = false;
    this.go(place.line, place.at);
    // From here the arrow keys go on stepping.
    this.strip.focus();
  }

  /**
   * Acts on an answer unless the board has moved on, and has the coach say any failure.
   * @template Answer
   * @param {Promise<Answer>} asked
   * @param {(answer: Answer) => unknown} act
   */
  async when(asked, act) {
    const visit = this.#visit;
    try {
      const answer = await asked;
      if (visit === this.#visit) act(answer);
    } catch (error) {
      if (!(error instanceof Error && "status" in error)) throw error;
      if (visit === this.#visit) this.table.say(failureMessage(error));
    }
  }

  showAdvice() {
    return this.when(choicesAt(this.decision), ({ advice, options }) =>
      this.tell(advice, options[0].cards),
    );
  }

  /** The coach plays the rest for the line's seat. */
  playOut() {
    const { line, at } = this;
    return this.when(ask(this.step, "finish", { home: line.seat }), (played) => {
      const whatIf = line.whatIf(at, line.stepsFrom(at, played));
      this.go(whatIf, whatIf.steps.length - 1);
    });
  }

  /** @param {string[]} cards */
  async #play(cards) {
    const { line, at, step, playsAllSeats } = this;
    if (isSameMove(cards, step.played) && !playsAllSeats) return this.stepBy(1);
    const more = { cards: cards.join(" "), home: line.seat, all: playsAllSeats };
    await this.when(ask(step, "move", more), ({ option, line: reply }) => {
      const { told, mark } = knownOption(step, cards) ?? option;
      const state = { ...step.state, prompt: "Try another card, or step on." };
      const made = { ...step, state, played: cards, told, mark };
      const whatIf = line.whatIf(at, { ...reply, steps: [made, ...reply.steps] });
      const next = whatIf.steps[at + 1];
      const isSameSeat = next.state.seat === step.state.seat;
      const said = isSameSeat ? told : handOver(told, step, next);
      this.go(whatIf, at + 1, { told: said, isPlayed: isSameSeat && step.turn > 0 });
    });
  }

  /** @returns {Message} */
  #usualWords() {
    const { line, step, root } = this;
    if (line !== root && line.ending && step === line.steps.at(-1)) {
      const isBeside = root.ending && !line.kind.isImagined && line.seat === root.seat;
      const real = isBeside ? `In the real round, ${root.ending}. ` : "";
      const isRetold = line.code === root.code || !(line.kind.isWhatIf || isBeside);
      if (!isRetold) return { title: `In this line, ${line.ending}.`, text: real + ONE_DEAL };
    }
    if (step.told) return step.told;
    if (this.data.kind === "ungraded") return { text: "Step on to see how the trick went." };
    if (step.played && line !== root) {
      return {
        text: `In this line you ${step.turn ? "play" : "pass"} the ${cardNames(step.played)}. Step on, or try another move.`,
      };
    }
    const tip = line === root ? whereTricksAre(step.state) : "";
    return { text: `Try any ${step.turn ? "card" : "pass"}. Nothing is played for real.${tip}` };
  }
}

/** The reason says "you" of a chair just left, so only the grade is told. @param {Message} told @param {Step} from @param {Step} to */
function handOver({ title, tone, grade }, from, to) {
  /** @type {Record<string, string>} */
  const names = SEAT_NAMES;
  const text = `Now you are ${names[to.state.seat]}. Step back for the reason.`;
  return { title: `${names[from.state.seat]}'s ${title}`, tone, grade, text };
}
