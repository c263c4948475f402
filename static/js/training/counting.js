/** Counting drills. The learner turns each trick, so there is no clock to beat. */

import { post } from "../api.js";
import { failureMessage } from "../messages.js";
import { trickList } from "../so_far.js";
import { Table } from "../table/table.js";
import { counted } from "../words.js";
import { fetchNext, shortcutsButton, showStanding, stage } from "./stage.js";

/** @type {?Table} */
let table = null;
/** @type {any} as the server gave it */
let drill = null;
let asked = 0;
let right = 0;

async function next() {
  drill = await fetchNext();
  if (!drill) return;
  table ??= new Table(stage, { points: false, facts: false });
  const text = `${counted(drill.tables.length - 1, "trick")} will be played, your cards too. Then comes one question.`;
  table.say({ title: drill.tables[0].prompt, text });
  table.show(drill.tables[0]);
  table.set({ aside: shortcutsButton(table) });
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
  table.set({ actions: [{ label, key: "n", primary: true, onClick: () => (isLast ? ask() : playTrick(number)) }] });
}

/** @param {number} number */
async function playTrick(number) {
  // A second press hurries the trick along: skipping one would spoil the count.
  if (table.status.activity === "animating") return table.skip();
  const prompt = `Trick ${number} of ${drill.tables.length - 1}.`;
  await table.show(drill.tables[number], { motion: "play", prompt });
  offerTrick(number + 1);
}

function ask() {
  table.show(drill.tables.at(-1), { hide: ["tricks"], prompt: "Choose your answer." });
  table.say({ tone: "hint", title: drill.question });
  table.set({ actions: drill.choices.map(({ answer, label }) => ({ label, onClick: () => check(answer) })) });
  table.focus("coach");
}

/** @param {string} answer */
async function check(answer) {
  const outcome = await post("/api/train/counting", { id: drill.id, answer }).catch((error) => table.say(failureMessage(error)));
  if (!outcome) return;
  asked += 1;
  right += Number(outcome.solved);
  const title = `${outcome.solved ? "Right" : "Not quite"}. The answer is ${outcome.answer}.`;
  table.set({ prompt: "" });
  table.say({ tone: outcome.solved ? "good" : "warn", title, text: outcome.explanation });
  table.set({ actions: [{ label: "Another one", key: "n", primary: true, onClick: next }] });
  table.set({ aside: trickList(drill.tables.at(-1)) });
  standing();
}

next();
