/** The learner's cards: one button each, with a single tab stop and arrow keys between them. */

import { sorted } from "../card_order.js";
import { cardPicture } from "../cards.js";
import { el, painted } from "../dom.js";
import { spokenName } from "../words.js";
import { flyAway, flyFrom } from "./motion.js";

const ONE_ROW_HOLDS = 7;
const LONGEST_ROW = 8;
const STAGGER_MS = 28;

/** How many cards go in the upper row of a narrow screen; suits stay whole where they can. */
function upperRow(/** @type {string[]} */ cards) {
  if (cards.length <= ONE_ROW_HOLDS) return 0;
  const half = Math.floor(cards.length / 2);
  const fits = (at) => Math.max(at, cards.length - at) <= LONGEST_ROW;
  const betweenSuits = (at) => cards[at - 1][1] !== cards[at][1];
  return [half, half + 1, half - 1, half + 2].find((at) => fits(at) && betweenSuits(at)) ?? half;
}

export class Hand {
  element = el("div", { class: "hand", role: "toolbar", "aria-label": "Your cards" });
  /** @type {Map<string, HTMLElement>} in the order shown */
  #buttons = new Map();
  #touched = false;

  /** @param {(card: string, byTouch: boolean) => void} onTap */
  constructor(onTap) {
    this.element.addEventListener("pointerdown", (event) => {
      this.#touched = event.pointerType !== "mouse";
    });
    this.element.addEventListener("click", (event) => {
      const card = event.target.closest("[data-card]")?.dataset.card;
      if (card) onTap(card, this.#touched && event.detail > 0);
    });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("focusin", (event) => this.#makeTabStop(event.target));
  }

  get cards() {
    return [...this.#buttons.keys()];
  }

  /** The card that has the keyboard's focus, if any has. */
  get focused() {
    return this.cards.find((card) => this.#buttons.get(card) === document.activeElement);
  }

  /** @param {string[]} held */
  draw(held) {
    const cards = sorted(held);
    const before = this.#buttons;
    this.#buttons = new Map(cards.map((card) => [card, before.get(card) ?? cardButton(card)]));
    for (const [card, button] of before) if (!cards.includes(card)) button.remove();
    let previous = null;
    for (const button of this.#buttons.values()) {
      button.classList.remove("leaving");
      if (!button.parentNode) previous ? previous.after(button) : this.element.prepend(button);
      previous = button;
    }
    // Closing a gap moves every card, which must not hold up the one that has just been played.
    if (cards.every((card) => before.has(card))) painted().then(() => this.#space());
    else this.#space();
    if (!this.element.querySelector("[data-card][tabindex='0']")) {
      this.#makeTabStop(this.#buttons.get(cards[0]));
    }
  }

  /**
   * @param {{dimmed: string[], selected: string[], arrived: string[], isPass: boolean}} looks
   */
  decorate({ dimmed, selected, arrived, isPass }) {
    for (const [card, button] of this.#buttons) {
      const notes = [
        dimmed.includes(card) && "cannot be played",
        arrived.includes(card) && "just received",
        !isPass && selected.includes(card) && "lifted",
      ];
      button.classList.toggle("dimmed", dimmed.includes(card));
      button.classList.toggle("selected", selected.includes(card));
      button.classList.toggle("arrived", arrived.includes(card));
      button.ariaLabel = [spokenName(card), ...notes.filter(Boolean)].join(", ");
      button.ariaPressed = isPass ? String(selected.includes(card)) : null;
    }
  }

  /** The first step of a card's way to the middle. @param {string} card */
  raise(card) {
    this.#buttons.get(card)?.classList.add("leaving");
  }

  /** @param {string} [card] */
  focus(card = this.cards[0]) {
    this.#buttons.get(card)?.focus({ preventScroll: true });
  }

  /** @param {string} card @returns {DOMRect | undefined} */
  placeOf(card) {
    return this.#buttons.get(card)?.firstElementChild.getBoundingClientRect();
  }

  /** @param {string[]} cards @param {DOMRect} place */
  bring(cards, place) {
    sorted(cards).forEach((card, at) =>
      flyFrom(this.#buttons.get(card), place, 1 + at * STAGGER_MS),
    );
  }

  /** @param {string[]} cards @param {DOMRect} place */
  send(cards, place) {
    const leaving = cards.map((card) => this.#buttons.get(card)).filter(Boolean);
    for (const card of cards) this.#buttons.delete(card);
    flyAway(leaving, place);
  }

  #space() {
    const { cards } = this;
    const upper = upperRow(cards);
    [...this.#buttons.values()].forEach((button, at) => {
      const isUpper = at < upper;
      const layout = {
        "--at": at,
        "--of": cards.length,
        "--row": upper ? Number(!isUpper) : 0.4,
        "--row-at": isUpper ? at : at - upper,
        "--row-of": isUpper ? upper : cards.length - upper,
      };
      for (const [name, value] of Object.entries(layout)) button.style.setProperty(name, value);
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // A key that is held down must not play one card after another.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    const { cards } = this;
    const at = cards.indexOf(this.focused);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    // After a click, WebKit shows no ring round what a script focuses unless it is told to.
    this.#buttons.get(cards.at(to % cards.length))?.focus({ preventScroll: true, focusVisible: true });
  }

  /** @param {Element | undefined} stop */
  #makeTabStop(stop) {
    const before = this.element.querySelector("[tabindex='0']");
    if (before) before.tabIndex = -1;
    if (stop) stop.tabIndex = 0;
  }
}

/** @param {string} card */
function cardButton(card) {
  const attributes = { type: "button", "data-card": card, tabindex: -1 };
  return el("button", attributes, cardPicture(card, { silent: true }));
}
