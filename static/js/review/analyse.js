/** The forms of /analyse. */

import { keepDrafts } from "../drafts.js";
import { sayBeside } from "./buttons.js";
import { addPicker } from "./picker.js";

/** Puts the cursor in the box at fault, with the line selected if the message names one. */
function pointAtFault() {
  const box = /** @type {?HTMLTextAreaElement} */ (document.querySelector("[aria-invalid]"));
  const fault = document.getElementById("fault");
  if (!box) return;
  box.focus({ preventScroll: true });
  fault.scrollIntoView({ block: "center" });
  const line = Number(fault.dataset.line);
  if (!line) return;
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.setSelectionRange(end - (lines[line - 1] ?? "").length, end);
  box.scrollTop = (box.scrollHeight * (line - 2)) / lines.length;
}

/** Refused here, before it is sent, so that the box keeps its text. */
function refuseLargeInput() {
  const form = /** @type {HTMLFormElement} */ (document.getElementById("round-form"));
  const { file, text } = form.elements;
  const fits = (/** @type {?Blob} */ blob) => (blob?.size ?? 0) <= Number(form.dataset.limit);
  file.addEventListener("change", () => {
    if (fits(file.files[0])) return document.getElementById("button-note")?.remove();
    file.value = "";
    sayBeside(file, form.dataset.tooLarge);
  });
  form.addEventListener("submit", (event) => {
    if (fits(new Blob([text.value]))) return;
    event.preventDefault();
    sayBeside(text, form.dataset.tooLarge);
  });
}

const begun = keepDrafts();
const isAnswer = document.querySelector("#board, #fault");
if (begun && !isAnswer) begun.closest("details").open = true;
document.querySelectorAll("[data-picker]").forEach(addPicker);
refuseLargeInput();
pointAtFault();
