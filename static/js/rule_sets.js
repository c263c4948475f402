/** Keeps a form's named sets of rules and its single options in step. */

import { chosenIn, showIn } from "./fields.js";

/** @typedef {Record<string, unknown>} Rules */

const ONE_RULE = "rules.";

export class RuleSets {
  #sets;
  #options;
  #disclosure;
  /** @type {?Rules} the last mix that was no set, for "Your own" to bring back */
  #own = null;
  /** @type {Rules} the options as they stood when a set was last marked */
  #marked = {};

  /** @param {HTMLFormElement} form @param {(changed: HTMLInputElement[]) => void} onPick */
  constructor(form, onPick) {
    const inputs = [...form.querySelectorAll("input")];
    this.#sets = inputs.filter((input) => input.closest(".rule-sets"));
    this.#options = inputs.filter((input) => input.name.startsWith(ONE_RULE));
    this.#disclosure = form.querySelector("details.single-rules");
    for (const set of this.#sets) set.addEventListener("change", () => onPick(this.#pick(set)));
    this.markMatch();
  }

  /** Someone who has just picked "Your own" keeps it until an option changes. */
  markMatch() {
    const rules = this.#rules();
    if (isSame(rules, this.#marked)) return;
    this.#marked = rules;
    const named = this.#sets.find((set) => isSame(rules, JSON.parse(set.value) ?? {}));
    if (!named && this.#options.every((option) => option.validity.valid)) this.#own = rules;
    for (const set of this.#sets) set.checked = named ? set === named : chosenIn(set) === null;
  }

  /** @param {HTMLInputElement} set @returns {HTMLInputElement[]} those that now hold its rules */
  #pick(set) {
    const named = JSON.parse(set.value);
    if (!named) this.#disclosure?.setAttribute("open", "");
    const rules = named ?? this.#own;
    if (!rules) return [];
    for (const option of this.#options) showIn(option, rules[keyOf(option)]);
    this.#marked = this.#rules();
    return this.#chosen();
  }

  #chosen() {
    return this.#options.filter((option) => option.type !== "radio" || option.checked);
  }

  /** @returns {Rules} */
  #rules() {
    return Object.fromEntries(this.#chosen().map((option) => [keyOf(option), chosenIn(option)]));
  }
}

/** @param {HTMLInputElement} option */
function keyOf(option) {
  return option.name.slice(ONE_RULE.length);
}

/** @param {Rules} rules @param {Rules} others */
function isSame(rules, others) {
  return Object.entries(rules).every(([key, value]) => others[key] === value);
}
