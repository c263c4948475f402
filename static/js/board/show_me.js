/** "Show me": a move and the coach's, played out on the same typical deal. */

import { cardText } from "../cards.js";
import { el } from "../dom.js";
import { cardName, cardNames } from "../words.js";
import { ask, choicesAt } from "./asking.js";
import { Line } from "./line.js";

/** @import { Board } from "./board.js" */
/** @import { Played } from "./line.js" */

/** @typedef {{name: string, line: Played, takers: string[]}} Branch */

/** @param {Board} board @param {string[]} cards a move at the board's decision */
export function showMe(board, cards) {
  const { decision, line } = board;
  const origin = { line, at: line.steps.indexOf(decision) };
  const asked = choicesAt(decision).then(({ options }) =>
    ask(decision, "compare", { cards: cards.join(" "), better: options[0].cards.join(" ") }),
  );
  return board.when(asked, ({ told, branches, parting }) => {
    if (!branches.length) return board.tell(told, cards);
    /** @type {Line[]} */
    const lines = branches.map((/** @type {Branch} */ { name, line: played }) => {
      const about = `${name}, on one typical deal. It is not the real one.`;
      return new Line(
        played,
        { name, about, parting, isImagined: true, opensHands: true, firstTurn: decision.turn },
        origin,
      );
    });
    const overview = () => bothLines(board, lines, branches, told.title);
    lines.forEach((each, at) => {
      Object.assign(each.kind, { twin: lines[1 - at], overview });
    });
    board.go(lines[0], lines[0].outcomeAt(parting), { told });
    board.table.scrollTo("cards");
  });
}

/** @param {Board} board @param {Line[]} lines @param {Branch[]} branches @param {string} summary */
function bothLines(board, lines, branches, summary) {
  const { firstTurn = 0, parting } = lines[0].kind;
  const turns = branches[0].takers.map((_, at) => at + 1).filter((turn) => turn >= firstTurn);
  /** @param {number} turn */
  const row = (turn) => {
    const cells = lines.map((line, at) => {
      const { played = [] } = line.steps[line.decisionAt(turn)];
      const onclick = () => {
        board.go(line, line.outcomeAt(turn));
        board.table.scrollTo("cards");
      };
      const words = [cardText(cardName(played[0])), ` → ${branches[at].takers[turn - 1]}`];
      return el("td", {}, el("button", { class: "cell-button", type: "button", onclick }, words));
    });
    const sign = turn === parting && el("small", {}, "they part");
    return el(
      "tr",
      { class: turn === parting && "parting" },
      el("th", { scope: "row" }, turn, " ", sign),
      cells,
    );
  };
  const heads = lines.map((line) => {
    const { played = [] } = line.steps[line.decisionAt(firstTurn)];
    return el(
      "th",
      { scope: "col" },
      cardText(firstTurn ? line.kind.name : `Passing ${cardNames(played)}`),
    );
  });
  const endings = lines.map(({ ending }) => el("td", {}, cardText(ending ?? "")));
  return el(
    "div",
    {},
    el("p", {}, cardText(summary)),
    el(
      "table",
      { class: "data both-lines" },
      el("caption", {}, "Your card, and who takes the trick"),
      el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Trick"), heads)),
      el("tbody", {}, turns.map(row)),
      el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, "End"), endings)),
    ),
  );
}
