/** The form that sets deals shows only what the chosen source of cards needs. */

import { RuleSets } from "../rule_sets.js";
import { Laying } from "./laying.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector(".set-form"));
const ruleSets = new RuleSets(form, () => {});
new Laying(/** @type {HTMLElement} */ (document.getElementById("laying")));

/** @param {string} name @param {string} value */
function radio(name, value) {
  return /** @type {HTMLInputElement} */ (form.querySelector(`[name=${name}][value='"${value}"']`));
}

function draw() {
  const source = JSON.parse(String(new FormData(form).get("source")));
  for (const part of form.querySelectorAll("[data-for]"))
    part.toggleAttribute("hidden", !part.getAttribute("data-for")?.includes(source));
  offer(radio("level", "expert"), source !== "idea", radio("level", "strong"));
  offer(radio("direction", "in_turn"), source === "random", radio("direction", "left"));
  ruleSets.markMatch();
}

/** @param {HTMLInputElement} choice @param {boolean} isOffered @param {HTMLInputElement} instead */
function offer(choice, isOffered, instead) {
  choice.closest("label")?.toggleAttribute("hidden", !isOffered);
  if (choice.checked && !isOffered) instead.checked = true;
}

form.addEventListener("change", draw);
draw();
