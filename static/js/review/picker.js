/** A deck to tap, which writes into a box. The box stays the one record of what was chosen. */

import { RANKS } from "../card_order.js";
import { cardText } from "../cards.js";
import { el, fill } from "../dom.js";
import { inlineButton } from "../messages.js";
import { admitToggle } from "../presses.js";
import { cardName, counted, SUIT_NAMES } from "../words.js";

const CARDS_A_LINE = 4;
const WORD = /[^\s,;:]+ ?/g;
/** @type {Record<string, string[]>} for each box, the others that cannot hold the same card */
const RIVALS = {
  cards: ["tricks", "passed"],
  tricks: ["cards"],
  passed: ["cards", "received"],
  received: ["passed"],
};

/**
 * The server reads cards in many more forms; this is enough to mark the buttons.
 * @param {string} word
 * @param {string} card
 */
function spells(word, card) {
  const typed = word.trim().toUpperCase().replace("10", "T");
  return [card, cardName(card).replace("10", "T")].includes(typed);
}

/** From 1, or 0 if the card is not there. @param {HTMLInputElement} box @param {string} card */
function lineOf(box, card) {
  const holdsCard = (/** @type {string} */ line) =>
    line.match(WORD)?.some((word) => spells(word, card));
  return box.value.split("\n").findIndex(holdsCard) + 1;
}

/** @param {HTMLInputElement} box */
function labelOf(box) {
  return box.labels?.[0].textContent;
}

/** @param {HTMLInputElement} box @param {string} card */
function placeOf(box, card) {
  const line = box.value.trim().includes("\n") ? `line ${lineOf(box, card)} of ` : "";
  return `${line}“${labelOf(box)}”`;
}

/** @param {HTMLElement} field `data-picker` is "tricks" where the order of the cards matters */
export function addPicker(field) {
  const box = /** @type {HTMLInputElement} */ (field.querySelector("input, textarea"));
  const rivals = (RIVALS[box.name] ?? []).map((name) => box.form?.elements.namedItem(name));
  const boxes = /** @type {HTMLInputElement[]} */ ([box, ...rivals.filter(Boolean)]);
  const status = el("span", { class: "picker-count", role: "status" });
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();

  const mark = () => {
    const chosen = [...buttons.keys()].filter((card) => lineOf(box, card));
    for (const [card, button] of buttons) button.ariaPressed = String(chosen.includes(card));
    status.textContent = `${counted(chosen.length, "card")} marked`;
  };

  /** @param {HTMLInputElement} into @param {string} text */
  const write = (into, text) => {
    into.value = text.trim();
    into.dispatchEvent(new Event("input"));
  };

  /** @param {string} card */
  const add = (card) => {
    const text = box.value.trimEnd();
    const lastLine = text.split("\n").at(-1)?.replace(/.*:/, "").match(WORD) ?? [];
    const gap = field.dataset.picker === "tricks" && lastLine.length >= CARDS_A_LINE ? "\n" : " ";
    write(box, text + gap + cardName(card));
    box.scrollTop = box.scrollHeight;
  };

  /** @param {string} card @param {HTMLInputElement} holder */
  const sayWhere = (card, holder) => {
    const takeOut = () => {
      const rest = holder.value.replace(WORD, (word) => (spells(word, card) ? "" : word));
      write(holder, rest);
      mark();
      buttons.get(card)?.focus({ preventScroll: true });
    };
    const where = `The ${cardName(card)} is already in ${placeOf(holder, card)}. `;
    fill(status, cardText(where), inlineButton("Take it out", takeOut));
  };

  /** @param {string} card */
  const button = (card) => {
    const onclick = () => {
      if (!admitToggle(card)) return;
      const holder = boxes.find((each) => each.checkVisibility() && lineOf(each, card));
      if (holder) sayWhere(card, holder);
      else add(card);
    };
    const press = { class: "button", type: "button", "data-pick": card, onclick };
    buttons.set(card, el("button", press, cardText(cardName(card))));
    return buttons.get(card);
  };

  const suits = Object.entries(SUIT_NAMES).map(([suit, name]) =>
    el(
      "div",
      { class: "picker-suit", role: "group", "aria-label": name },
      RANKS.map((rank) => button(rank + suit)),
    ),
  );
  const purpose = el("span", { class: "visually-hidden" }, `: ${labelOf(box)}`);
  const summary = el("summary", {}, "Tap the cards", purpose);
  field.append(el("details", { class: "picker" }, summary, suits, status));
  box.addEventListener("input", mark);
  mark();
}
