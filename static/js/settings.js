/** Saves each setting as it is changed, and starts a game with the settings saved. */

import { ApiError, get, post, prepareToPost, reconnection } from "./api.js";
import { chosenIn, showIn } from "./fields.js";
import { startGame } from "./game/start.js";
import { asPartOfPress } from "./presses.js";
import { RuleSets } from "./rule_sets.js";

const SAVED_MS = 2000;
const form = /** @type {?HTMLFormElement} */ (document.querySelector("form.settings"));
const inputs = [...(form?.querySelectorAll("input") ?? [])].filter(
  (input) => !input.closest(".rule-sets"),
);
const ruleSets = form && new RuleSets(form, saveRuleSet);

/** @type {Map<string, unknown>} by the input's name. What fails stays, and goes with the next change. */
const unsaved = new Map();
/** Changes are sent one after another, so that the last one made is the one kept. */
let saving = Promise.resolve();
let edits = 0;
let fading = 0;

/** @param {HTMLInputElement} input */
function noteEdit(input) {
  edits += 1;
  if (input.validity.valid) unsaved.set(input.name, chosenIn(input));
  else unsaved.delete(input.name);
  ruleSets?.markMatch();
  say("");
  prepareToPost();
}

/** @param {HTMLInputElement[]} changed */
function saveRuleSet(changed) {
  changed.forEach(noteEdit);
  save();
}

async function send() {
  const changes = Object.fromEntries(unsaved);
  if (!unsaved.size) return;
  const settings = await post("/api/settings", changes);
  for (const [name, value] of Object.entries(changes)) {
    if (unsaved.get(name) === value) unsaved.delete(name);
  }
  showStored(settings);
  if (unsaved.size || sayWhatIsInvalid()) return;
  say("Saved.");
  fading = setTimeout(() => say(""), SAVED_MS);
}

function sendInTurn() {
  const sent = saving.then(send);
  saving = sent.catch(() => {});
  return sent;
}

/** @param {{mayRetry: boolean}} how once more, when a lost connection is back */
async function save({ mayRetry } = { mayRetry: true }) {
  sayWhatIsInvalid();
  try {
    await sendInTurn();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status !== 0 || !mayRetry) return say(`Not saved. ${error.message}`);
    say("Not saved yet. It will be when the connection is back.");
    reconnection().then(() => save({ mayRetry: false }));
  }
}

/** Whatever is being edited is left as it is. @param {Record<string, any>} settings */
function showStored(settings) {
  for (const input of inputs) {
    if (unsaved.has(input.name) || !input.validity.valid) continue;
    const stored = input.name.split(".").reduce((within, name) => within[name], settings);
    showIn(input, stored);
  }
  ruleSets?.markMatch();
  const root = document.documentElement;
  for (const [name, value] of Object.entries(settings)) {
    const attribute = `data-${name.replace("_", "-")}`;
    if (root.hasAttribute(attribute)) root.setAttribute(attribute, value);
  }
}

/** Another tab, or the page just left, may have saved something since this page was made. */
async function catchUp() {
  const before = edits;
  await saving;
  const settings = await get("/api/settings").catch(() => null);
  if (settings && edits === before) showStored(settings);
}

/** @returns {boolean} whether anything is */
function sayWhatIsInvalid() {
  const input = inputs.find(({ validity }) => !validity.valid);
  if (input) say(`Not saved. Give a whole number from ${input.min} to ${input.max}.`);
  return Boolean(input);
}

/** @param {string} text */
function say(text) {
  clearTimeout(fading);
  document.querySelector(".saved")?.replaceChildren(text);
}

/** The next page must be made from the new settings. @param {MouseEvent} event */
async function saveBeforeLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || !unsaved.size || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await save();
  location.assign(link.href);
}

/** There is no time to wait for a turn, and nobody to tell of a failure. */
function saveOnLeaving() {
  send().catch(() => {});
}

/** @param {string} [level] the opponents from now on */
async function start(level) {
  form?.querySelector("details:has(:invalid)")?.setAttribute("open", "");
  if (form && !form.reportValidity()) return;
  try {
    await asPartOfPress(sendInTurn());
    await startGame(level);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const notice = /** @type {HTMLElement} */ (document.getElementById("start-error"));
    notice.hidden = false;
    notice.textContent = `The game did not start. ${error.message}`;
  }
}

const newGame = /** @type {?HTMLElement} */ (document.querySelector("[data-new-game]"));
newGame?.addEventListener("click", () => start(newGame.dataset.newGame));
if (form) {
  for (const input of inputs) {
    input.addEventListener("input", () => noteEdit(input));
    input.addEventListener("change", () => save());
    // A number that is typed back to what it was has no change event.
    if (input.type === "number") input.addEventListener("blur", () => save());
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("click", saveBeforeLink);
  addEventListener("beforeunload", saveOnLeaving);
  addEventListener("pageshow", catchUp);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? saveOnLeaving() : catchUp(),
  );
}
