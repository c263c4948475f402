/** A lesson or a test, one step at a time. The address names the step, so Back and reload work. */

import { post } from "../api.js";
import { pageData } from "../dom.js";
import { Exercise } from "./exercise.js";
import { showFinish } from "./finish.js";
import { historyOf } from "./history.js";
import { showResult } from "./result.js";

const FEW_CARDS = 6;

const lesson = pageData("lesson");
const links = [...document.querySelectorAll(".steps a")];
const stage = document.getElementById("table");
/** Null on the last step. @type {Exercise | null | undefined} */
let current;

/** From 0: the step in the address, or else the first that is not done. */
function wantedStep() {
  const named = links.findIndex((link) => link.hash === location.hash);
  if (named >= 0) return named;
  const open = lesson.exercises.findIndex(({ name }) => !(name in lesson.results));
  if (open >= 0) return open;
  return lesson.is_test ? lesson.exercises.length : 0;
}

/** @param {number} at */
function showStep(at) {
  for (const part of document.querySelectorAll("[data-step]")) {
    part.hidden = Number(part.dataset.step) !== at + 1;
  }
  links.forEach((link, step) => link.setAttribute("aria-current", step === at ? "step" : "false"));
  current?.close();
  const posed = lesson.exercises[at];
  stage.hidden = !posed;
  stage.classList.toggle("one-row", posed?.table.hand.length <= FEW_CARDS);
  current = posed
    ? new Exercise(stage, posed, {
        url: `${lesson.url}/exercises/${posed.name}`,
        isTest: lesson.is_test,
        onDone: (right) => markDone(posed.name, right),
        onNext: () => location.assign(links[at + 1].hash),
      })
    : null;
  if (!posed) showFinish(lesson);
  if (!posed && lesson.is_test) {
    showResult(document.getElementById("result"), lesson.url, reportTrouble).catch(reportTrouble);
  }
}

function leadToExercise() {
  const label = current?.posed.choices.length ? "Go to the question" : "Go to the cards";
  current?.table.keepInReach({ label, after: document.querySelector(".step:not([hidden])") });
}

/** @param {string} name @param {boolean} right */
function markDone(name, right) {
  lesson.results[name] ??= right;
  const link = links[lesson.exercises.findIndex((posed) => posed.name === name)];
  link.className = lesson.results[name] ? "done" : "missed";
  link.querySelector(".state").textContent = lesson.results[name] ? ", done" : ", missed";
  // A test's last answer may arrive after the learner has gone on to its result.
  if (current === null) showFinish(lesson);
}

/** @param {Error} error */
function reportTrouble(error) {
  Object.assign(document.getElementById("trouble"), { hidden: false, textContent: error.message });
}

/** @param {HTMLButtonElement} button */
async function dealPractice(button) {
  const label = button.textContent;
  button.textContent = "Finding a deal…";
  try {
    location.assign((await post(`${lesson.url}/practice`)).url);
  } catch (error) {
    reportTrouble(error);
  } finally {
    button.textContent = label;
  }
}

document.getElementById("practice")?.addEventListener("click", ({ target }) => dealPractice(target));
addEventListener("hashchange", () => {
  if (location.hash && !links.some((link) => link.hash === location.hash)) return;
  showStep(location.hash ? wantedStep() : firstStep);
  document.querySelector(".step:not([hidden])").focus({ preventScroll: true });
  scrollTo(0, 0);
  leadToExercise();
});
for (const [name, right] of Object.entries(lesson.results)) markDone(name, right);
document.querySelectorAll(".beside").forEach((beside, at) => {
  beside.append(...historyOf(lesson.exercises[at]).filter(Boolean));
});
const firstStep = wantedStep();
showStep(firstStep);
leadToExercise();
