/** The buttons under the coach. Back and Next never move, so they can be pressed at any speed. */

import { showMe } from "./show_me.js";

/** @import { Action } from "../table/table.js" */
/** @import { Board } from "./board.js" */

const UNSOUND = ["inaccuracy", "mistake", "blunder"];

/** @param {Board} board @returns {(Action | false)[]} */
export function actionsFor(board) {
  const { line, at, moments } = board;
  /** @param {string} label @param {string} key @param {number} by @returns {Action} */
  const stepper = (label, key, by) => ({
    label,
    key,
    className: "stepper",
    disabled: !line.steps[at + by],
    onClick: () => board.stepBy(by),
  });
  const steppers = [stepper("Back", "b", -1), stepper("Next", "n", 1)];
  if (board.data.kind === "ungraded") return steppers;
  if (moments.isOpen) return [...steppers, ...moments.actions];
  const wayBack = line.origin && {
    label: board.root.kind.name,
    key: "r",
    primary: true,
    onClick: () => board.leave(),
  };
  return [...steppers, ...forStep(board), ...(wayBack ? [wayBack] : moments.actions)];
}

/** @param {Board} board @returns {(Action | false)[]} */
function forStep(board) {
  const { line, step } = board;
  const { twin } = line.kind;
  if (twin) return [{ label: twin.kind.name, key: "o", onClick: () => board.go(twin, board.at) }];
  if (step.code && !step.played) {
    return [
      {
        label: line.origin ? "Advice" : "Show the advice",
        key: "h",
        onClick: () => board.showAdvice(),
      },
      { label: "Play it out", onClick: () => board.playOut() },
    ];
  }
  const { played, mark } = board.decision;
  if (!played || !UNSOUND.includes(mark?.grade ?? "")) return [];
  return [{ label: "Show me", key: "m", onClick: () => showMe(board, played) }];
}
