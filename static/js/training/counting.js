/** Counting drills. The learner turns each trick, so there is no clock to beat. */

import { post } from "../api.js";
import { fill } from "../dom.js";
import { Table } from "../table/table.js";
import { counted } from "../words.js";
import { fetchNext, sayFailed, shortcutsButton, showStanding, stage, trickList } from "./frame.js";

const SLIP_MS = 500;

/** @type {?Table} */
let table = null;
/** @type {any} as the server gave it */
let drill = null;
let asked = 0;
let right = 0;
let isWaiting = false;

async function next() {
  if (isWaiting) return;
  isWaiting = true;
  drill = await fetchNext();
  isWaiting = false;
  if (!drill) return;
  table ??= new Table(stage, { points: false, facts: false });
  const text = `${counted(drill.tables.length - 1, "trick")} will be played, your cards too. Then comes one question.`;
  table.coach.say({ title: drill.tables[0].prompt, text });
  table.show(drill.tables[0]);
  fill(table.aside, shortcutsButton(table));
  offerTrick(1);
  standing();
}

function standing() {
  showStanding(`Level ${drill.level}`, asked > 0 && `${right} of ${asked} right`);
}

/** @param {number} number */
function offerTrick(number) {
  const isLast = number === drill.tables.length;
  const label = isLast ? "Ask me" : number > 1 ? "Next trick" : "Start";
  table.setActions([{ label, key: "n", primary: true, onClick: () => (isLast ? ask() : playTrick(number)) }]);
}

/** @param {number} number */
async function playTrick(number) {
  // A second press hurries the trick along: skipping one would spoil the count.
  if (stage.dataset.state === "busy") return table.escape();
  const prompt = `Trick ${number} of ${drill.tables.length - 1}.`;
  await table.play({ ...drill.tables[number], prompt });
  offerTrick(number + 1);
}

function ask() {
  table.show({ ...drill.tables.at(-1), tricks: [], prompt: "Choose your answer." });
  table.coach.say({ tone: "hint", title: drill.question });
  const offer = (disabled) =>
    table.setActions(drill.choices.map(({ answer, label }) => ({ label, disabled, onClick: () => check(answer) })));
  // The answers appear where "Next trick" was, and one press too many must not choose one.
  offer(true);
  setTimeout(offer, SLIP_MS, false);
  table.coach.element.focus({ preventScroll: true });
}

/** @param {string} answer */
async function check(answer) {
  if (isWaiting) return;
  isWaiting = true;
  const outcome = await post("/api/train/counting", { id: drill.id, answer }).catch((error) => sayFailed(table, error));
  isWaiting = false;
  if (!outcome) return;
  asked += 1;
  right += Number(outcome.solved);
  const title = `${outcome.solved ? "Right" : "Not quite"}. The answer is ${outcome.answer}.`;
  table.setPrompt("");
  table.coach.say({ tone: outcome.solved ? "good" : "warn", title, text: outcome.explanation });
  table.setActions([{ label: "Another one", key: "n", primary: true, onClick: next }]);
  fill(table.aside, trickList(drill.tables.at(-1)));
  standing();
}

next();
