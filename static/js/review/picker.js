/** A deck to tap, which writes into a box. The box stays the one record of what was chosen. */

import { RANKS } from "../card_order.js";
import { cardText } from "../cards.js";
import { el } from "../dom.js";
import { SUIT_NAMES, cardName, counted } from "../words.js";

const CARDS_A_LINE = 4;

/** The server reads cards in many more forms; this is enough to mark the buttons. */
function spells(/** @type {string} */ word, /** @type {string} */ card) {
  return [card, cardName(card)].some((name) => name.replace("10", "T") === word.toUpperCase().replace("10", "T"));
}

/** @param {HTMLElement} field `data-picker` is "tricks" where the order of the cards matters */
export function addPicker(field) {
  const box = /** @type {HTMLInputElement} */ (field.querySelector("input, textarea"));
  const words = () => box.value.split(/[\s,;:]+/).filter(Boolean);
  const count = el("span", { class: "picker-count", role: "status" });
  const buttons = new Map();

  const mark = () => {
    let chosen = 0;
    for (const [card, button] of buttons) {
      const isChosen = words().some((word) => spells(word, card));
      button.ariaPressed = String(isChosen);
      chosen += Number(isChosen);
    }
    count.textContent = `${counted(chosen, "card")} marked`;
  };

  const toggle = (/** @type {string} */ card) => {
    const text = box.value.trimEnd();
    const rest = text.replace(/[^\s,;:]+ ?/g, (word) => (spells(word.trim(), card) ? "" : word));
    const lastLine = text.split("\n").at(-1).replace(/.*:/, "").match(/[^\s,;]+/g) ?? [];
    const gap = field.dataset.picker === "tricks" && lastLine.length >= CARDS_A_LINE ? "\n" : " ";
    box.value = (rest === text ? text + gap + cardName(card) : rest).trim();
    box.scrollTop = box.scrollHeight;
    mark();
  };

  const suits = Object.entries(SUIT_NAMES).map(([suit, name]) =>
    el(
      "div",
      { class: "picker-suit", role: "group", "aria-label": name },
      RANKS.map((rank) => {
        const card = rank + suit;
        const press = { class: "button", type: "button", "data-pick": card, onclick: () => toggle(card) };
        buttons.set(card, el("button", press, cardText(cardName(card))));
        return buttons.get(card);
      }),
    ),
  );
  const purpose = el("span", { class: "visually-hidden" }, `: ${box.labels[0].textContent}`);
  field.append(el("details", { class: "picker" }, el("summary", {}, "Tap the cards", purpose), suits, count));
  box.addEventListener("input", mark);
  mark();
}
