/** Saves each setting as it is changed, and starts a game with the settings saved. */

import { post, reconnection } from "./api.js";
import { startGame } from "./game/start.js";

const SAVED_MS = 2000;
const form = document.querySelector("form.settings");
const status = document.querySelector(".saved");

/** Changes are sent one after another, so that the last one made is the one kept. */
let saving = Promise.resolve();
let unsaved = {};
let fading = 0;

form?.addEventListener("submit", (event) => event.preventDefault());
form?.addEventListener("change", ({ target }) => {
  if (!target.validity.valid) {
    return say(`Not saved. Give a whole number from ${target.min} to ${target.max}.`);
  }
  unsaved = { ...unsaved, ...changeOf(target) };
  saveInTurn({ mayRetry: true });
});

document
  .querySelector("[data-new-game]")
  ?.addEventListener("click", async ({ currentTarget: button }) => {
    if (button.ariaDisabled || !isFormValid()) return;
    const notice = document.getElementById("start-error");
    button.ariaDisabled = "true";
    try {
      await saving.then(save);
      await startGame();
    } catch (error) {
      notice.hidden = false;
      notice.textContent = `The game did not start. ${error.message}`;
    }
    button.ariaDisabled = null;
  });

function isFormValid() {
  form?.querySelector("details:has(:invalid)")?.setAttribute("open", "");
  return form?.reportValidity() ?? true;
}

/** @param {HTMLInputElement} input */
function valueOf(input) {
  if (input.type === "checkbox") return input.checked;
  return input.type === "number" ? input.valueAsNumber : JSON.parse(input.value);
}

/** House rules are saved as one value. @param {HTMLInputElement} input */
function changeOf(input) {
  if (!input.name.startsWith("rules.")) return { [input.name]: valueOf(input) };
  const chosen = [...form.querySelectorAll("[name^='rules.']:is(:checked, [type=number])")];
  const rule = (each) => [
    each.name.split(".")[1],
    each.validity.valid ? valueOf(each) : Number(each.defaultValue),
  ];
  return { rules: Object.fromEntries(chosen.map(rule)) };
}

/** @param {{mayRetry: boolean}} how once more, when a lost connection is back */
function saveInTurn({ mayRetry }) {
  saving = saving.then(save).catch((error) => {
    if (error.status !== 0 || !mayRetry) return say(`Not saved. ${error.message}`);
    say("Not saved yet. It will be when the connection is back.");
    reconnection().then(() => saveInTurn({ mayRetry: false }));
  });
}

/** What fails to be saved is kept, and goes with the next change. */
async function save() {
  const changes = unsaved;
  if (!Object.keys(changes).length) return;
  const settings = await post("/api/settings", changes);
  if (unsaved === changes) unsaved = {};
  form.elements["rules.target"].defaultValue = settings.rules.target;
  for (const [name, value] of Object.entries(settings)) {
    const attribute = `data-${name.replace("_", "-")}`;
    if (document.documentElement.hasAttribute(attribute))
      document.documentElement.setAttribute(attribute, value);
  }
  say("Saved.");
  fading = setTimeout(() => say(""), SAVED_MS);
}

/** @param {string} text */
function say(text) {
  clearTimeout(fading);
  status.textContent = text;
}
