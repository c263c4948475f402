/** "Could I have stopped it?": the last chance on the real deal, and the line that takes it. */

import { get } from "../api.js";
import { Line } from "./line.js";

/** @import { Board } from "./board.js" */

/** @param {Board} board */
export function couldStop(board) {
  const { root } = board;
  return board.when(get(board.data.hindsight ?? ""), ({ told, line: played, turn, against }) => {
    if (played) {
      const at = root.decisionAt(turn);
      const about = `With hindsight, on the real deal, ${against}. Step on to see it.`;
      const steps = [...root.steps.slice(0, at), ...root.stepsFrom(at, played).steps];
      board.go(
        new Line(
          { ...played, steps },
          { name: "Hindsight", about, opensHands: true, firstTurn: turn },
          { line: root, at },
        ),
        at,
        { told },
      );
    } else {
      board.go(root, board.line === root ? board.at : root.steps.length - 1, { told });
    }
    board.table.scrollTo("cards");
  });
}
