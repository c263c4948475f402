/** One position after another: puzzles, the learner's own mistakes, or today's practice. */

import { post } from "../api.js";
import { cardText } from "../cards.js";
import { announce, el, fill } from "../dom.js";
import { inlineButton } from "../table/coach.js";
import { frameAt, playsOf } from "../table/frames.js";
import { Table } from "../table/table.js";
import { cardNames, counted } from "../words.js";
import { fetchNext, practice, sayFailed, shortcutsButton, showPanel, showStanding, stage, trickList } from "./frame.js";

const RESUME_WITHIN_MS = 60 * 60 * 1000;

/** @type {boolean[]} for each position answered, whether the first try was right */
const firstTries = resumed();
/** @type {?Table} */
let table = null;
/** @type {any} the position on the table, as the server gave it */
let position = null;
let number = firstTries.length;
let helped = false;
let ratingChange = 0;
let isWaiting = false;

/** Today's practice goes on where it was, after a reload or a look at a lesson. */
function resumed() {
  const kept = practice.length && JSON.parse(sessionStorage.getItem(practice.source));
  return kept && Date.now() - kept.at < RESUME_WITHIN_MS ? kept.firstTries : [];
}

async function next() {
  if (isWaiting) return;
  if (number === practice.length) return finish();
  isWaiting = true;
  const found = await fetchNext();
  isWaiting = false;
  if (!found) return;
  if (!found.task) return finish();
  position = found;
  number += 1;
  helped = false;
  ratingChange = 0;
  const isFollowing = Boolean(table);
  table?.destroy();
  table = new Table(stage, { onMove: answer, totals: position.shows_totals });
  introduce();
  table.show(position.table);
  offerHelp();
  fill(table.aside, trickList(position.table), shortcutsButton(table));
  standing(position.rating);
  if (isFollowing) table.focus();
}

function introduce() {
  table.coach.say({ title: `${position.title}.`, text: position.text, cards: [], seats: [] });
}

/** @param {number} rating */
function standing(rating) {
  const change = ratingChange ? ` (${ratingChange > 0 ? "+" : "−"}${Math.abs(ratingChange)})` : "";
  showStanding(practice.length ? `${number} of ${practice.length}` : position.difficulty && `Rating ${rating}${change}`);
}

function offerHelp() {
  table.setActions([
    { label: "Hint", key: "h", onClick: hint },
    { label: "Show the answer", key: "a", onClick: giveUp },
  ]);
}

function hint() {
  helped = true;
  table.coach.say({ tone: "hint", title: "Think about this.", text: position.hint, extra: inlineButton("Back", introduce) });
}

async function giveUp() {
  if (!table.choosing) return;
  await answer(null).catch((error) => sayFailed(table, error));
}

/** @param {?string[]} cards null asks for the answer */
async function answer(cards) {
  const asked = position;
  const outcome = await post("/api/train/answers", { ...asked.task, cards, helped }).catch((error) => {
    if (error.code === "unknown_task") table.setActions([{ label: "Next", primary: true, onClick: next }]);
    throw error;
  });
  if (asked !== position) return;
  firstTries[number - 1] ??= outcome.solved;
  if (practice.length) sessionStorage.setItem(practice.source, JSON.stringify({ at: Date.now(), firstTries }));
  ratingChange += outcome.rating_change;
  standing(outcome.rating);
  if (outcome.solved || !cards) return conclude(outcome);
  table.coach.miss(outcome.verdict);
  table.showStatus("There is a better move.");
}

/** @param {any} outcome of a sound move, or of asking for the answer */
function conclude({ solved, verdict, trap, idea, comes_back: comesBack, rating }) {
  const prompt = `${solved ? "Solved with" : "The coach chooses"} the ${cardNames(verdict.cards)}.`;
  const showVerdict = (shown) => {
    table.coach.verdict(shown);
    table.select(shown.cards);
  };
  const trapLabel = position.task.kind === "mistake" ? "Your move in the game" : "A tempting mistake";
  const actions = (showsTrap) => [
    trap && {
      label: trapLabel,
      pressed: showsTrap,
      onClick: () => {
        showVerdict(showsTrap ? verdict : trap);
        if (showsTrap) table.setPrompt(prompt);
        else table.showStatus(`${trapLabel}: the ${cardNames(trap.cards)}.`);
        table.setActions(actions(!showsTrap));
      },
    },
    { label: number === practice.length ? "Finish" : "Next", key: "n", primary: true, onClick: next },
  ];
  table.show({ ...position.table, choose: 0, turn: null, prompt });
  // A table at rest would bring back the trick before a lead.
  table.draw(frameAt(table.state, playsOf(table.state).length, true));
  showVerdict(verdict);
  table.setActions(actions(false));
  const notes = [
    `The idea: ${idea.name}.`,
    verdict.concept_name !== idea.name && trap?.concept_name === idea.name && `“${trapLabel}” shows it.`,
    comesBack && `It comes back ${comesBack}.`,
    position.difficulty && `This puzzle is rated ${position.difficulty}, and you ${rating}.`,
  ];
  const note = notes.filter(Boolean).join(" ");
  table.aside.querySelector(".idea")?.remove();
  table.aside.prepend(el("p", { class: "idea muted" }, cardText(note)));
  announce(note);
  table.focus();
}

function finish() {
  table?.destroy();
  sessionStorage.removeItem(practice.source);
  showStanding();
  if (!number) {
    const text = "When the coach can explain a mistake in one of your games, it comes back here.";
    return showPanel("Nothing to go over", text, ["Play a round", "/play"], ["Try a puzzle", "/train/puzzles"]);
  }
  const right = `You solved ${firstTries.filter(Boolean).length} of ${counted(number, "position")} at the first try.`;
  const title = practice.length ? "Done for today" : "That is all for now";
  showPanel(title, `${right} Come back tomorrow for more.`, ["Play a round", "/play"], ["See your progress", "/progress"], ["More puzzles", "/train/puzzles"]);
}

next();
