/** Every move that could be made, with its mark, its cost and its chances. */

import { cardText } from "../cards.js";
import { el } from "../dom.js";
import { percent } from "../read.js";
import { cardNames } from "../words.js";
import { choicesAt, knownOption } from "./asking.js";
import { isSameMove } from "./line.js";
import { showMe } from "./show_me.js";

/** @import { Board } from "./board.js" */
/** @import { Option } from "./line.js" */

const PASSES_LISTED = 6;
const CHANCES = {
  trick: "Win trick",
  queen: "Take Q♠",
  moon_against: "Moon against",
  jack: "Win J♦",
};
const WORTH_A_COLUMN = 0.05;
const WORTH_A_WORD = 1;
const EXCUSED =
  "* It gives up more than that here. It is marked less when it does better against good players, is a fair try for the moon, or helps to win the game.";

/** @param {Board} board */
export async function compareAnswer(board) {
  const { decision } = board;
  const { options } = await choicesAt(decision);
  const listed = options.slice(0, decision.turn ? undefined : PASSES_LISTED);
  const made = decision.played && knownOption(decision, decision.played);
  if (made && !listed.includes(made)) listed.push(made);
  /** Its cost is less than it gives up at this table. @param {Option} option */
  const isExcused = ({ expected = -Infinity, mark }) =>
    expected - (options[0].expected ?? 0) - mark.cost >= WORTH_A_WORD;
  /** @param {Option} option */
  const name = ({ cards, told }) => [
    el(
      "button",
      { class: "cell-button", type: "button", onclick: () => board.tell(told, cards) },
      cardText(cardNames(cards)),
    ),
    isSameMove(cards, decision.played) &&
      el("small", {}, board.line === board.root ? "played" : "this line"),
  ];
  /** @param {Option} option */
  const show = (option) => {
    const { cards, mark } = option;
    const attributes = {
      class: "inline-button",
      type: "button",
      onclick: () => showMe(board, cards),
    };
    const which = el("span", { class: "visually-hidden" }, cardText(` the ${cardNames(cards)}`));
    return (
      (mark.cost_words !== "nothing" || isExcused(option)) && [
        " ",
        el("button", attributes, "Show me", which),
      ]
    );
  };
  const rows = listed.map((option) => {
    const { grade, cost_words: cost } = option.mark;
    const isNew = option === made && decision.mark?.is_new_idea;
    const badge = el(
      "span",
      { class: isNew ? "badge" : `badge grade grade-${grade}` },
      isNew ? "new idea" : grade,
    );
    return {
      name: name(option),
      figure: [badge, el("small", {}, cost, isExcused(option) && "*", show(option))],
      chances: option.chances,
    };
  });
  return [
    el("p", { class: "muted" }, "Pick a move to hear why."),
    moveTable("Cost", rows),
    listed.some(isExcused) && el("p", { class: "muted" }, EXCUSED),
  ];
}

/**
 * @param {string} measure heads the second column
 * @param {{name: unknown, figure: unknown, chances: Option["chances"]}[]} rows
 */
export function moveTable(measure, rows) {
  const columns = Object.entries(CHANCES).filter(([event]) =>
    rows.some(({ chances }) => (chances?.[event] ?? 0) >= WORTH_A_COLUMN),
  );
  const heads = ["Move", measure, ...columns.map(([, head]) => head)];
  const body = rows.map(({ name, figure, chances }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name),
      el("td", {}, figure),
      columns.map(([event]) => el("td", {}, chances ? percent(chances[event], false) : "")),
    ),
  );
  const head = el(
    "tr",
    {},
    heads.map((words) => el("th", { scope: "col" }, cardText(words))),
  );
  return el("table", { class: "data options" }, el("thead", {}, head), el("tbody", {}, body));
}
