/** The table of /analyse and of shared links: try any move, or see the advice. */

import { pageData } from "../dom.js";
import { soFar, whereTricksAre } from "../so_far.js";
import { Table } from "../table/table.js";
import { verdictOn } from "./position.js";

/** @param {{adviseAtOnce: boolean}} how */
export function openPosition({ adviseAtOnce }) {
  /** @type {import("./position.js").Position} */
  const position = pageData("position-data");
  const { state } = position;
  const table = new Table(document.getElementById("position-table"), {
    totals: Object.values(state.scores).some(Boolean),
    onMove: async (cards) => {
      table.say((await verdictOn(position, cards)).told);
      table.scrollTo();
    },
  });
  const advise = () => {
    table.set({ selected: position.verdicts[0].cards });
    table.say(position.advice);
  };
  table.show(state);
  table.set({ actions: [{ label: "Show the advice", key: "h", onClick: advise }], aside: soFar(state) });
  if (adviseAtOnce) advise();
  else table.say({ text: `Try any move. Nothing is played for real.${whereTricksAre(state)}` });
  table.keepInReach({ label: "Go to the cards", after: document.getElementById("position-table") });
}
