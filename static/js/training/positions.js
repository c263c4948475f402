/** One position after another: puzzles, the learner's own mistakes, or today's mix of the two. */

import { counted } from "../words.js";
import { Attempt } from "./attempt.js";
import { fetchNext, showPanel, showStanding, tasks } from "./stage.js";

/** @import { Position } from "./attempt.js" */

/** @type {boolean[]} for each position answered, whether the first try was right */
let firstTries = [];
/** @type {?Attempt} */
let attempt = null;
let number = 0;

async function next() {
  const found = await fetchNext();
  // The server keeps today's count, so it holds in every tab and on every device.
  if (found?.done) [firstTries, number] = [found.done, found.done.length];
  if (found?.task) pose(found);
  else if (found) finish();
}

/** @param {Position} position */
function pose(position) {
  const previous = attempt;
  let ratingChange = 0;
  const standing = (/** @type {number} */ rating) => {
    const change = ratingChange
      ? ` (${ratingChange > 0 ? "+" : "−"}${Math.abs(ratingChange)})`
      : "";
    if (tasks.length) showStanding(`${number} of ${tasks.length}`);
    else showStanding(Boolean(position.difficulty) && `Rating ${rating}${change}`);
  };
  number += 1;
  previous?.close();
  attempt = new Attempt(position, {
    isDaily: Boolean(tasks.length),
    isLast: number === tasks.length,
    onNext: next,
    onOutcome: (outcome) => {
      firstTries[number - 1] ??= outcome.solved;
      if (outcome.done) [firstTries, number] = [outcome.done, outcome.done.length];
      ratingChange += outcome.rating_change;
      standing(outcome.rating);
    },
  });
  standing(position.rating);
  if (previous) attempt.focus();
}

function finish() {
  attempt?.close();
  showStanding();
  if (!number) {
    const text = "When the coach can explain a mistake in one of your games, it comes back here.";
    return showPanel(
      "Nothing to go over",
      text,
      ["Play a round", "/play"],
      ["Try a puzzle", "/train/puzzles"],
    );
  }
  const right = `You solved ${firstTries.filter(Boolean).length} of ${counted(number, "position")} at the first try.`;
  const title = tasks.length ? "Done for today" : "That is all for now";
  showPanel(
    title,
    `${right} Come back tomorrow for more.`,
    ["Play a round", "/play"],
    ["See your progress", "/progress"],
    ["More puzzles", "/train/puzzles"],
  );
}

next();
