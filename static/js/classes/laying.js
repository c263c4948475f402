/** Laying out a deal: pick a player, then tap their cards. Hidden fields hold the four hands. */

import { RANKS } from "../card_order.js";
import { cardText } from "../cards.js";
import { el, fill } from "../dom.js";
import { admitToggle } from "../presses.js";
import { keep, kept } from "../tab_memory.js";
import { cardName, SEAT_NAMES, SUIT_NAMES, spokenName } from "../words.js";

const HAND_SIZE = 13;
const DRAFT = "cards laid out";
/** @type {Record<string, string>} */
const NAMES = SEAT_NAMES;

export class Laying {
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {Map<HTMLInputElement, HTMLElement>} */
  #counts = new Map();
  #status = el("p", { class: "muted", role: "status" });
  #hands;
  #picked;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#hands = [...element.querySelectorAll("input")];
    this.#picked = this.#hands[0];
    for (const hand of this.#hands) hand.value ||= kept(DRAFT)?.[hand.name] ?? "";
    this.#picked.form?.addEventListener("submit", () => keep(DRAFT, null));
    const seats = this.#hands.map((hand) => this.#seat(hand));
    const suits = Object.entries(SUIT_NAMES).map(([suit, name]) => {
      const cards = RANKS.map((rank) => this.#card(rank + suit));
      return el("div", { class: "laying-suit", role: "group", "aria-label": name }, cards);
    });
    const legend = el("legend", {}, "Give cards to");
    element.append(el("fieldset", { class: "choices seats" }, legend, seats), ...suits);
    element.append(this.#status);
    this.#draw();
  }

  /** @param {HTMLInputElement} hand */
  #seat(hand) {
    const onchange = () => {
      this.#picked = hand;
      this.#draw();
    };
    const radio = { type: "radio", name: "seat", checked: hand === this.#picked, onchange };
    const count = el("small");
    const name = NAMES[hand.name] + (hand.name === "S" ? " (pupil)" : "");
    this.#counts.set(hand, count);
    return el("label", { class: "choice" }, el("input", radio), el("span", {}, name, count));
  }

  /** @param {string} card */
  #card(card) {
    const onclick = () => admitToggle(card) && this.#give(card);
    const button = el("button", { class: "button", type: "button", "data-pick": card, onclick });
    this.#buttons.set(card, button);
    return button;
  }

  /** A second tap takes the card back. @param {string} card */
  #give(card) {
    const [hand, holder] = [this.#picked, this.#holderOf(card)];
    if (holder !== hand && cardsIn(hand).length >= HAND_SIZE)
      return this.#draw(`${NAMES[hand.name]} has ${HAND_SIZE} cards. Take one back first.`);
    if (holder) holder.value = holder.value.replace(card, "");
    if (holder !== hand) hand.value = [...cardsIn(hand), card].join(" ");
    keep(DRAFT, Object.fromEntries(this.#hands.map(({ name, value }) => [name, value])));
    this.#draw();
  }

  /** @param {string} card */
  #holderOf(card) {
    return this.#hands.find((hand) => cardsIn(hand).includes(card));
  }

  /** @param {string} [refusal] */
  #draw(refusal) {
    for (const [card, button] of this.#buttons) {
      const holder = this.#holderOf(card);
      const owner = holder ? NAMES[holder.name] : "";
      button.ariaPressed = String(holder === this.#picked);
      button.ariaLabel = spokenName(card) + (owner && `, with ${owner}`);
      fill(button, cardText(cardName(card)), el("small", {}, owner));
    }
    for (const [hand, count] of this.#counts)
      count.textContent = `${cardsIn(hand).length} of ${HAND_SIZE}`;
    const left = this.#buttons.size - this.#hands.flatMap(cardsIn).length;
    this.#status.textContent =
      refusal ?? (left ? `Cards left to deal at random: ${left}.` : "Every card is placed.");
  }
}

/** @param {HTMLInputElement} hand */
function cardsIn(hand) {
  return hand.value.split(" ").filter(Boolean);
}
