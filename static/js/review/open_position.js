/** The table of /analyse and of shared links: try any move, or see the advice. */

import { pageData } from "../dom.js";
import { lessonLink } from "../table/coach.js";
import { Table } from "../table/table.js";
import { cardNames } from "../words.js";
import { verdictOn } from "./position.js";

/** @param {{adviseAtOnce: boolean}} how */
export function openPosition({ adviseAtOnce }) {
  /** @type {import("./position.js").Position} */
  const position = pageData("position-data");
  const { state } = position;
  const table = new Table(document.getElementById("position-table"), {
    totals: Object.values(state.scores).some(Boolean),
    onMove: async (cards) => {
      table.coach.verdict(await verdictOn(position, cards));
      table.element.scrollIntoView({ block: "nearest" });
    },
  });
  const advise = () => {
    const [advice] = position.verdicts;
    const title = `${state.choose > 1 ? "Pass" : "Play"} the ${cardNames(advice.cards)}.`;
    table.select(advice.cards);
    table.coach.say({ tone: "hint", title, text: advice.reason, link: lessonLink(advice) });
  };
  table.show(state);
  table.setActions([{ label: "Show the advice", key: "h", onClick: advise }]);
  if (adviseAtOnce) advise();
  else table.coach.say({ text: "Try any move. Nothing is played for real." });
}
