/** "Why did West play that?": the same play from another chair, with the coach's view of it. */

import { cardText } from "../cards.js";
import { el } from "../dom.js";
import { cardName, playerName, SEATS } from "../words.js";
import { ask } from "./asking.js";
import { Line } from "./line.js";

/** @import { Board } from "./board.js" */

/** @param {Board} board */
export function seatsAnswer(board) {
  const { line, root } = board;
  const { turn } = board.step;
  const plays = line.steps.at(-1)?.state.tricks[turn - 1]?.plays ?? [];
  /** @type {[seat: string, what: string][]} */
  const moves = turn
    ? plays.map(([seat, card]) => [seat, `play the ${cardName(card)}`])
    : SEATS.map((seat) => [seat, "pass that"]);
  const buttons = moves
    .filter(([seat]) => seat !== line.seat && seat !== root.seat)
    .map(([seat, what]) => {
      const words = cardText(`Why did ${playerName(seat, root.seat)} ${what}?`);
      return el(
        "button",
        { class: "button", type: "button", onclick: () => visit(board, seat) },
        el("span", {}, words),
      );
    });
  const lead = buttons.length
    ? "Sit in that chair, and see only what that player saw."
    : "Nobody else has played to this trick yet.";
  return [el("p", { class: "muted" }, lead), el("div", { class: "seat-buttons" }, buttons)];
}

/** @param {Board} board @param {string} seat */
function visit(board, seat) {
  const { line, at, root } = board;
  const { turn } = board.step;
  const name = playerName(seat, root.seat);
  const origin = line.seat === root.seat ? { line, at } : line.origin;
  return board.when(ask(line, `seats/${seat}`), (played) => {
    const isPassKnown = played.steps[0]?.state.direction !== "not known";
    const unknown = isPassKnown ? "" : ` ${name}'s pass is not known.`;
    const about = `You are in ${name}'s chair, so the coach's “you” is ${name}.${unknown}`;
    const theirs = new Line(played, { name: `${name}'s view`, about }, origin);
    if (!played.steps.length) return board.table.say({ text: unknown });
    board.showsHands = false;
    const found = theirs.decisionAt(turn);
    board.go(theirs, Math.max(found, 0), found < 0 ? { told: { text: unknown } } : {});
    board.table.scrollTo("cards");
  });
}
