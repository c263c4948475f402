/** Keeps what is typed in a page's forms for as long as the tab is open. */

import { keep, kept } from "./tab_memory.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */
/** @typedef {Record<string, string | boolean>} Draft by the fields' names */

const KEPT_FIELDS = "textarea, input:not([type=password], [type=hidden], [type=file])";
const PAGE = `draft ${location.pathname}`;
const LAST_USED = `${PAGE} last used`;

/**
 * Text that the server has put in a form is newer than any draft, unless the page is only come back
 * to, by a reload or by Back.
 * @returns {HTMLFormElement | undefined} the form to carry on with, if there is a draft
 */
export function keepDrafts() {
  const isReturn = Boolean(history.state?.hasDrafts);
  // This also turns the answer to a POST into a page that can be reloaded.
  history.replaceState({ hasDrafts: true }, "", location.href);
  const forms = [...document.forms];
  forms.forEach((form, at) => {
    const name = `${PAGE} ${at}`;
    const fields = /** @type {Field[]} */ ([...form.querySelectorAll(KEPT_FIELDS)]);
    const note = (/** @type {Field[]} */ changed) => {
      keep(name, { ...kept(name), ...draftOf(changed) });
      keep(LAST_USED, at);
    };
    if (!isReturn && fields.some(hasServersText)) note(fields);
    else restore(fields, kept(name) ?? {});
    for (const field of fields) field.addEventListener("input", () => note([field]));
  });
  return forms[kept(LAST_USED)];
}

/** @param {Field} field */
function hasServersText(field) {
  return field instanceof HTMLTextAreaElement && field.defaultValue.trim() !== "";
}

/** @param {Field[]} fields @returns {Draft} */
function draftOf(fields) {
  /** @type {Draft} */
  const draft = {};
  for (const field of /** @type {HTMLInputElement[]} */ (fields)) {
    if (field.type === "checkbox") draft[field.name] = field.checked;
    else if (field.type !== "radio" || field.checked) draft[field.name] = field.value;
  }
  return draft;
}

/** @param {Field[]} fields @param {Draft} draft */
function restore(fields, draft) {
  for (const field of /** @type {HTMLInputElement[]} */ (fields)) {
    const value = draft[field.name];
    if (typeof value === "boolean") field.checked = value;
    else if (value === undefined) continue;
    else if (field.type === "radio") field.checked = field.value === value;
    else field.value = value;
  }
}
