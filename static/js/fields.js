/** The value of a setting's control. A radio button's is JSON. */

/** @param {HTMLInputElement} input @returns {unknown} */
export function chosenIn(input) {
  if (input.type === "checkbox") return input.checked;
  return input.type === "number" ? input.valueAsNumber : JSON.parse(input.value);
}

/** @param {HTMLInputElement} input @param {unknown} value */
export function showIn(input, value) {
  if (input.type === "checkbox") input.checked = Boolean(value);
  else if (input.type === "radio") input.checked = chosenIn(input) === value;
  else if (chosenIn(input) !== value) input.value = String(value);
}
