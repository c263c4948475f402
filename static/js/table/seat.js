/** One player's place at the table: face, name, points, and cards face down or face up. */

import { suitLines } from "../card_order.js";
import { cardPicture, cardText } from "../cards.js";
import { el, refresh } from "../dom.js";
import { SEATS, SEAT_NAMES, counted, figure, playerName } from "../words.js";

export const PLACES = ["bottom", "left", "top", "right"];
const FAN_DEGREES = 5;

/**
 * Where a seat is drawn, for someone who sits at `own`.
 * @param {string} seat
 * @param {string} own
 */
export function placeOf(seat, own) {
  return PLACES[(SEATS.indexOf(seat) - SEATS.indexOf(own) + 4) % 4];
}

function jackBadge() {
  const spoken = el("span", { class: "visually-hidden" }, "has won the ");
  return el("span", { class: "jack-badge" }, spoken, cardText("J♦"));
}

export class Seat {
  #backs = el("div", { class: "backs", role: "img" });
  #open = el("div", { class: "open-hand" });
  plate = el("div", { class: "plate" });

  /** @param {string} place @param {{points: boolean, totals: boolean}} shows */
  constructor(place, shows) {
    this.shows = shows;
    const player = el("div", { class: "player" }, this.#backs, el("i", { class: "face" }));
    const parts = place === "bottom" ? [this.plate] : [this.plate, player, this.#open];
    this.element = el("div", { class: "seat", "data-place": place }, parts);
  }

  /** @param {string} seat @param {import("./frames.js").Frame} frame */
  draw(seat, frame) {
    this.element.dataset.seat = seat;
    this.element.classList.toggle("to-play", frame.turn === seat);
    this.element.classList.toggle("winner", frame.won?.winner === seat);
    const points = frame.taken[seat];
    const isVisited = Boolean(frame.visiting) && seat === frame.seat;
    refresh(
      this.plate,
      el("b", {}, playerName(seat, frame.seat), isVisited && ` (${SEAT_NAMES[seat]})`),
      this.shows.points &&
        el("span", { class: points > 0 ? "points some" : "points" }, counted(points, "point")),
      this.shows.totals && el("span", { class: "total" }, `Total ${figure(frame.scores[seat])}`),
      this.shows.points && frame.jackTaker === seat && jackBadge(),
    );
    const faceUp = frame.hands[seat];
    this.#backs.hidden = Boolean(faceUp);
    this.#open.hidden = !faceUp;
    refresh(this.#open, faceUp && suitLines(faceUp));
    this.#drawBacks(frame.counts[seat]);
  }

  /** @param {number} count */
  #drawBacks(count) {
    this.#backs.ariaLabel = `${counted(count, "card")} face down`;
    if (this.#backs.childElementCount === count) return;
    while (this.#backs.childElementCount > count) this.#backs.firstElementChild.remove();
    // Only the top card shows more than its edge, and 39 whole pictures would slow every frame.
    for (let at = this.#backs.childElementCount; at < count; at += 1) {
      this.#backs.prepend(at ? el("i", { class: "card edge" }) : cardPicture("back"));
    }
    [...this.#backs.children].forEach((card, at) => {
      card.style.rotate = `${(at - (count - 1) / 2) * FAN_DEGREES}deg`;
    });
  }
}
