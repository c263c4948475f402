/** The middle of the table: the four seats, the trick, and the facts of the round. */

import { cardPicture, cardText } from "../cards.js";
import { el, openDialog, refresh } from "../dom.js";
import { SEATS, playerName } from "../words.js";
import { flyAway } from "./motion.js";
import { PLACES, Seat, placeOf } from "./seat.js";
import { playInWords } from "./speech.js";

const MOMENT_MS = 2200;
const MOMENT_SIGNS = { hearts: "♥", queen: "♠", moon: "" };

export class Felt {
  /** Shown above the pass direction, such as "Round 2". */
  caption = "";
  #direction = el("p", { class: "fact direction" });
  #hearts = el("p", { class: "fact hearts" });
  #trick = el("div", { class: "trick", role: "group", "aria-label": "The trick" });
  #arrow = el("div", { class: "pass-arrow", "aria-hidden": "true" });
  #moments = el("div", { class: "moments", "aria-hidden": "true" });
  #lastTrick = el(
    "button",
    { class: "last-trick", type: "button", onclick: () => this.showLastTrick() },
    "Last trick",
  );
  /** @type {Map<string, HTMLElement>} the cards in the middle */
  #played = new Map();
  /** @type {import("./frames.js").Frame} */
  #frame;

  /** @param {{points: boolean, totals: boolean, facts: boolean}} shows */
  constructor(shows) {
    this.seats = Object.fromEntries(PLACES.map((place) => [place, new Seat(place, shows)]));
    this.#trick.append(this.#arrow);
    this.element = el(
      "div",
      { class: "felt" },
      shows.facts && [this.#direction, this.#hearts],
      ["left", "top", "right", "bottom"].map((place) => this.seats[place].element),
      this.#trick,
      shows.facts && this.#lastTrick,
      this.#moments,
    );
  }

  /**
   * @param {import("./frames.js").Frame} frame
   * @returns {HTMLElement[]} the cards that are new in the middle
   */
  draw(frame) {
    this.#frame = frame;
    for (const seat of SEATS) this.#seat(seat).draw(seat, frame);
    const pass = frame.direction === "hold" ? "No pass" : `Pass ${frame.direction}`;
    refresh(this.#direction, this.caption && el("b", {}, this.caption), " ", el("span", {}, pass));
    const broken = frame.broken ? "broken" : "not broken";
    refresh(
      this.#hearts,
      el("b", {}, "Hearts"),
      " ",
      el("span", {}, frame.hearts_wait ? broken : "any time"),
    );
    this.#hearts.classList.toggle("broken", frame.broken || !frame.hearts_wait);
    this.#lastTrick.hidden = !frame.lastTrick;
    this.#arrow.hidden = frame.choose < 2;
    this.#arrow.dataset.place = placeOf(frame.passes_to, frame.seat);
    return this.#drawTrick(frame);
  }

  /** @param {string} seat @returns {DOMRect} */
  placeOf(seat) {
    return this.#seat(seat).plate.getBoundingClientRect();
  }

  get middle() {
    return this.#trick.getBoundingClientRect();
  }

  /** Sweep the trick to its winner. @param {string} seat */
  gather(seat) {
    flyAway([...this.#played.values()], this.placeOf(seat));
    this.#played.clear();
  }

  /** @param {keyof MOMENT_SIGNS} kind @param {string} text */
  celebrate(kind, text) {
    const moment = el("p", { class: `moment ${kind}` }, el("i", {}, MOMENT_SIGNS[kind]), text);
    this.#moments.append(moment);
    setTimeout(() => moment.remove(), MOMENT_MS);
  }

  /** Drop whatever is left over from an earlier showing. */
  calm() {
    this.#moments.replaceChildren();
  }

  /** Put a moon beside the player who threatens one. @param {?string} threat */
  warnOfMoon(threat) {
    for (const { element } of Object.values(this.seats)) {
      element.classList.toggle("moon-threat", element.dataset.seat === threat);
    }
  }

  showLastTrick() {
    const { lastTrick, seat: own } = this.#frame;
    if (!lastTrick || !this.#lastTrick.parentNode) return;
    const cards = lastTrick.plays.map(([seat, card], at) =>
      el(
        "li",
        { class: seat === lastTrick.winner && "winner" },
        el("b", {}, playerName(seat, own)),
        cardPicture(card),
        [at === 0 && "led", seat === lastTrick.winner && "won"].filter(Boolean).join(", "),
      ),
    );
    openDialog(
      "Last trick",
      el("ol", { class: "trick-row" }, cards),
      el("p", {}, cardText(lastTrick.line)),
    );
  }

  /** @param {string} seat */
  #seat(seat) {
    return this.seats[placeOf(seat, this.#frame.seat)];
  }

  /** @param {import("./frames.js").Frame} frame */
  #drawTrick(frame) {
    for (const [card, node] of this.#played) {
      if (frame.plays.some((play) => play[1] === card)) continue;
      node.remove();
      this.#played.delete(card);
    }
    return frame.plays.flatMap(([seat, card], at) => {
      const isNew = !this.#played.has(card);
      if (isNew) {
        const picture = cardPicture(card, { silent: true });
        this.#played.set(
          card,
          el("div", { class: "played", "data-card": card, role: "img" }, picture),
        );
        this.#trick.append(this.#played.get(card));
      }
      const node = this.#played.get(card);
      node.dataset.place = placeOf(seat, frame.seat);
      node.ariaLabel = playInWords([seat, card], at, frame.seat);
      node.classList.toggle("led", at === 0);
      node.classList.toggle("winner", frame.won?.winner === seat);
      return isNew ? [node] : [];
    });
  }
}
