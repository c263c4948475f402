/** Keeps the cards and the buttons within reach, on a page that has words above its table. */

import { el } from "../dom.js";

/** @import { Board } from "./board.js" */

const MARGIN_PX = 4;

export class Reach {
  #board;
  #pointer;
  #height = 0;
  #listening = new AbortController();
  #sizes = new ResizeObserver(() => this.#followGrowth());

  /** @param {Board} board @param {{label: string, after: Element}} lead */
  constructor(board, { label, after }) {
    this.#board = board;
    const onclick = () => {
      this.#reveal();
      board.focus();
    };
    const attributes = { class: "button primary to-table", type: "button", onclick };
    this.#pointer = el("button", attributes, label);
    board.element.before(this.#pointer);
    if (this.#overhang <= roomAbove(after)) this.#reveal();
    this.#height = this.#span.height;
    this.#point();
    const { signal } = this.#listening;
    for (const event of ["scroll", "resize"]) {
      addEventListener(event, () => this.#point(), { signal });
    }
    for (const part of [board.coach.element, board.actions.element, document.body]) {
      this.#sizes.observe(part);
    }
  }

  end() {
    this.#listening.abort();
    this.#sizes.disconnect();
    this.#pointer.remove();
  }

  /** From the top of the cards to the foot of the buttons, whichever way they are laid out. */
  get #span() {
    const { element, hand, coach, actions } = this.#board;
    const { top } = element.getBoundingClientRect();
    const feet = [hand, coach, actions].map((part) => part.element.getBoundingClientRect().bottom);
    return new DOMRect(0, top, 0, Math.max(...feet) - top);
  }

  /** How far the table reaches below the screen. */
  get #overhang() {
    return Math.floor(this.#span.bottom - innerHeight);
  }

  #reveal() {
    if (this.#overhang > 0) scrollBy(0, this.#overhang + MARGIN_PX);
    this.#point();
  }

  #point() {
    this.#pointer.hidden = this.#overhang <= 0;
  }

  /** A long reply must not push away buttons that were in view. */
  #followGrowth() {
    const growth = this.#span.height - this.#height;
    this.#height += growth;
    if (this.#overhang <= growth) this.#reveal();
    else this.#point();
  }
}

/** How far the page can scroll before this leaves it, or goes under a bar. @param {Element} part */
function roomAbove(part) {
  const bar = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  return part.getBoundingClientRect().top - bar - MARGIN_PX;
}
