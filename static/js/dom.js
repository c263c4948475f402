/** Small helpers for building pages. Text always goes in as text, never as HTML. */

import { spokenText } from "./words.js";

const ANNOUNCEMENTS_KEPT = 30;
const LONGEST_FRAME_MS = 200;

/**
 * Make an element. `on...` attributes are listeners; false, null and undefined are left out.
 * @param {string} tag
 * @param {Record<string, any>} [attributes]
 * @param {...any} children nodes, text, or arrays of them
 * @returns {HTMLElement}
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (!isPresent(value)) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  fill(node, ...children);
  return node;
}

/**
 * Replace a node's children, by the same rules as `el`.
 * @param {Element} node
 * @param {...any} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(isPresent));
}

/**
 * As `fill`, for children without listeners. If nothing differs, the browser is spared a layout.
 * @param {Element} node
 * @param {...any} children
 */
export function refresh(node, ...children) {
  const wanted = node.cloneNode();
  fill(wanted, ...children);
  if (!wanted.isEqualNode(node)) node.replaceChildren(...wanted.childNodes);
}

/** @param {any} value */
function isPresent(value) {
  return value !== false && value !== null && value !== undefined;
}

/**
 * The JSON that the server put in a script element.
 * @param {string} id
 */
export function pageData(id) {
  return JSON.parse(document.getElementById(id).textContent);
}

/**
 * Have a screen reader say this, after whatever it is already saying.
 * @param {string} text
 */
export function announce(text) {
  const log = document.getElementById("announcements");
  log.append(el("p", {}, spokenText(text)));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild.remove();
}

/**
 * Open a modal dialog, which removes itself when it is closed.
 * @param {string} title
 * @param {...any} children
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, ...children) {
  const close = () => dialog.close();
  const dialog = el(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && close(),
    },
    el(
      "div",
      { class: "dialog-head" },
      el("h2", {}, title),
      el("button", { class: "button quiet small", type: "button", onclick: close }, "Close"),
    ),
    el(
      "div",
      { class: "dialog-body stack", tabindex: 0, role: "group", "aria-label": title },
      children,
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Waits until what has been drawn is on the screen. A hidden tab never paints, so not for ever. */
export function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
}
