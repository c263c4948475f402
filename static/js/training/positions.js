/** One position after another: puzzles, the learner's own mistakes, or today's mix of the two. */

import { counted } from "../words.js";
import { Attempt } from "./attempt.js";
import { fetchNext, showPanel, showStanding, tasks } from "./stage.js";

/** @import { Position } from "./attempt.js" */

const RESUME_WITHIN_MS = 60 * 60 * 1000;

/** @type {boolean[]} for each position answered, whether the first try was right */
const firstTries = resumed();
/** @type {?Attempt} */
let attempt = null;
let number = firstTries.length;
let isWaiting = false;

/** Today's tasks go on where they were, after a reload or a look at a lesson. */
function resumed() {
  const kept = tasks.length && JSON.parse(sessionStorage.getItem(tasks.source) ?? "null");
  return kept && Date.now() - kept.at < RESUME_WITHIN_MS ? kept.firstTries : [];
}

/** @param {boolean} solved */
function record(solved) {
  firstTries[number - 1] ??= solved;
  if (!tasks.length) return;
  sessionStorage.setItem(tasks.source, JSON.stringify({ at: Date.now(), firstTries }));
}

async function next() {
  if (isWaiting) return;
  if (number === tasks.length) return finish();
  isWaiting = true;
  const found = await fetchNext();
  isWaiting = false;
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
    isLast: number === tasks.length,
    onNext: next,
    onOutcome: (outcome) => {
      record(outcome.solved);
      ratingChange += outcome.rating_change;
      standing(outcome.rating);
    },
  });
  standing(position.rating);
  if (previous) attempt.focus();
}

function finish() {
  attempt?.close();
  sessionStorage.removeItem(tasks.source);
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
