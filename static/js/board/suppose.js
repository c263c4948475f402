/** "Suppose East has the queen": place unseen cards, and see the advice change. */

import { ApiError } from "../api.js";
import { RANKS, sorted } from "../card_order.js";
import { cardText } from "../cards.js";
import { announce, el, fill } from "../dom.js";
import { cardName, cardNames, playerName, SEATS, spokenName } from "../words.js";
import { ask } from "./asking.js";
import { moveTable } from "./compare.js";
import { reveal } from "./reveal.js";

/** @import { Board } from "./board.js" */

const DECK = [..."CDHS"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const PASSES_LISTED = 4;
const MOST_ASKED = ["QS", "AS", "KS", ...DECK.filter((card) => card[1] === "H").reverse()];

/** @param {Board} board */
export function supposeAnswer(board) {
  const { decision } = board;
  const { seat, hand, tricks } = decision.state;
  const seen = [...hand, ...tricks.flatMap(({ plays }) => plays.map(([, card]) => card))];
  const unseen = sorted(DECK.filter((card) => !seen.includes(card)));
  if (!unseen.length) return el("p", {}, "Every card has been seen.");
  const others = [1, 2, 3].map((steps) => SEATS[(SEATS.indexOf(seat) + steps) % 4]);
  const likeliest = MOST_ASKED.find((each) => unseen.includes(each));
  const holder = select(
    "Player",
    others.map((each) => el("option", { value: each }, playerName(each, seat))),
  );
  const card = select(
    "Card",
    unseen.map((each) =>
      el(
        "option",
        { value: each, selected: each === likeliest, "aria-label": spokenName(each) },
        cardName(each),
      ),
    ),
  );
  const result = el("div", { class: "stack" });
  const fault = el("p", { class: "notice warn", hidden: true });
  /** @type {Record<string, string>} */
  let placed = {};

  const clear = () => {
    placed = {};
    fault.hidden = true;
    fill(result);
    board.go(board.line, board.at);
    holder.focus({ preventScroll: true });
  };

  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const wanted = { ...placed, [card.value]: holder.value };
    try {
      const { told, prospects } = await ask(decision, "suppose", wanted);
      if (board.decision !== decision) return;
      placed = wanted;
      fault.hidden = true;
      fill(
        result,
        el("p", {}, el("b", {}, cardText(told.title)), " ", cardText(told.text)),
        prospectTable(prospects.slice(0, decision.turn ? undefined : PASSES_LISTED)),
        el(
          "p",
          { class: "muted" },
          "Place another card, or ",
          el("button", { class: "inline-button", type: "button", onclick: clear }, "start afresh"),
        ),
      );
      board.go(board.line, board.line.steps.indexOf(decision), { told, lifted: told.cards });
      reveal(result);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fault.hidden = false;
      fill(fault, cardText(error.message));
      announce(error.message);
      reveal(fault);
    }
  };
  const button = el("button", { class: "button primary" }, "Suppose it");
  return [
    el("form", { class: "row suppose", onsubmit }, holder, "has the", card, button),
    fault,
    result,
  ];
}

/** @param {{cards: string[], points: string, chances: ?Record<string, number>}[]} prospects */
function prospectTable(prospects) {
  const rows = prospects.map(({ cards, points, chances }) => ({
    name: cardText(cardNames(cards)),
    figure: points,
    chances,
  }));
  return moveTable("Points to expect", rows);
}

/** @param {string} label @param {HTMLElement[]} options */
function select(label, options) {
  return /** @type {HTMLSelectElement} */ (el("select", { "aria-label": label }, options));
}
