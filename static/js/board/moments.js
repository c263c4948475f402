/** The mistakes that mattered most, each offered again before its answer is shown. */

import { whereTricksAre } from "../so_far.js";
import { cardNames } from "../words.js";
import { ask, knownOption } from "./asking.js";
import { isSameMove, turnName } from "./line.js";

/** @import { Message } from "../messages.js" */
/** @import { Action } from "../table/table.js" */
/** @import { Board } from "./board.js" */

export class Moments {
  /** Whether the board is waiting for a better move. */
  isOpen = false;
  /** @type {Set<number>} the turns whose answers have been found or shown */
  #done = new Set();
  #board;
  #turns;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#turns = board.data.moments;
  }

  /** @returns {Action[]} */
  get actions() {
    if (this.isOpen) return [{ label: "Show the answer", key: "h", onClick: () => this.#reveal() }];
    const { turn } = this.#board.step;
    const next = this.#turns.find((each) => !this.#done.has(each));
    const isNext = next !== undefined && (this.#done.has(turn) || !this.#turns.includes(turn));
    if (isNext) return [{ label: "Next mistake", primary: true, onClick: () => this.offer(next) }];
    return this.#turns.includes(turn)
      ? [{ label: "Try it again", onClick: () => this.offer(turn) }]
      : [];
  }

  /** @param {number} turn */
  offer(turn) {
    const board = this.#board;
    const at = board.root.decisionAt(turn);
    const { played = [], state } = board.root.steps[at];
    const count = this.#turns.length;
    const which = count > 1 ? ` (${this.#turns.indexOf(turn) + 1} of ${count})` : "";
    const move = `${turnName(turn)}: you ${turn ? "played" : "passed"} the ${cardNames(played)}.`;
    const text = `${move} Can you find better?${whereTricksAre(state)}`;
    this.isOpen = true;
    board.showsHands = false;
    board.questions.closeAnswers();
    board.show(board.root, at, {
      told: { tone: "hint", title: `Try it again${which}.`, text, cards: played },
      prompt: turn ? "Find a better card." : "Pick three better cards to pass.",
    });
  }

  close() {
    this.isOpen = false;
  }

  /** @param {string[]} cards */
  async judge(cards) {
    const board = this.#board;
    const { step } = board;
    const known = knownOption(step, cards);
    const isSame = isSameMove(cards, step.played);
    const asked =
      known?.chances || known?.miss
        ? known
        : ask(step, "move", { cards: cards.join(" ") }).then(({ option }) => option);
    await board.when(Promise.resolve(asked), ({ miss, told }) => {
      if (!miss && !isSame)
        return this.#settle(cards, `Well found: the ${cardNames(cards)}.`, told);
      board.table.say(miss ?? step.told);
      board.table.scrollTo("actions");
    });
  }

  #reveal() {
    const { choices, told } = this.#board.step;
    const cards = choices?.options[0].cards ?? [];
    this.#settle(cards, `Better: the ${cardNames(cards)}.`, told);
  }

  /** @param {string[]} lifted @param {string} prompt @param {Message} [told] */
  #settle(lifted, prompt, told) {
    const board = this.#board;
    this.#done.add(board.step.turn);
    board.go(board.line, board.at, { lifted, prompt, told });
    board.table.scrollTo("actions");
  }
}
