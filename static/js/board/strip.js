/** The round's moves side by side, each with its mark, its cost above and its luck below. */

import { cardText } from "../cards.js";
import { el, refresh } from "../dom.js";
import { cardName, cardNames, spokenText } from "../words.js";
import { turnName } from "./line.js";

/** @import { Line, Step } from "./line.js" */

const TURNS = 14;
/** Each lane spans at least this many points, so that a trifle looks small. */
const LEAST_SPAN = 5;
const WORTH_A_FIGURE = { cost: 1, chance: 3 };

export class Strip {
  #moves = el("div", { class: "strip-moves", role: "group", "aria-label": "The moves" });
  #caption = el("p", { class: "strip-caption" });
  element = el("div", { class: "strip" }, this.#moves, this.#caption);
  /** @type {?Line} */
  #line = null;
  #buttons;

  /** @param {(turn: number) => void} onTurn */
  constructor(onTurn) {
    this.#buttons = Array.from({ length: TURNS }, (_, turn) =>
      el("button", { type: "button", "data-turn": turn, onclick: () => onTurn(turn) }),
    );
    this.#moves.append(...this.#buttons);
  }

  /** @param {Line} line @param {number} turn the current one */
  draw(line, turn) {
    const hadFocus = this.#moves.contains(document.activeElement);
    if (line !== this.#line) this.#drawMoves(line);
    this.#line = line;
    const isThere = line.decisionAt(turn) >= 0;
    this.#buttons.forEach((button, at) => {
      button.ariaCurrent = at === turn ? "step" : null;
      button.tabIndex = at === (isThere ? turn : Math.max(turn - 1, 0)) ? 0 : -1;
    });
    refresh(this.#caption, caption(line, turn));
    if (hadFocus) this.focus();
  }

  focus() {
    this.#buttons.find((button) => button.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** @param {Line} line */
  #drawMoves(line) {
    const steps = this.#buttons.map((_, turn) => line.steps[line.decisionAt(turn)]);
    const marks = steps.flatMap((step) => step?.mark ?? []);
    const spans = {
      cost: Math.max(LEAST_SPAN, ...marks.map(({ cost }) => cost)),
      chance: Math.max(LEAST_SPAN, ...marks.map(({ luck = 0 }) => Math.abs(luck))),
    };
    this.element.classList.toggle("uncharted", !marks.length);
    const { firstTurn = Infinity, parting } = line.kind;
    this.#buttons.forEach((button, turn) => {
      const step = steps[turn];
      button.toggleAttribute("disabled", !step);
      button.hidden = !turn && !step;
      button.className = [turn >= firstTurn && "aside-line", turn === parting && "parting"]
        .filter(Boolean)
        .join(" ");
      button.ariaLabel = spokenText(label(turn, step, turn === parting));
      button.replaceChildren(
        lane("cost", step?.mark?.cost, spans.cost),
        ...face(turn, step),
        lane("chance", step?.mark?.luck, spans.chance),
      );
    });
  }
}

/** @param {"cost" | "chance"} kind @param {number | undefined} points @param {number} span of a full bar */
function lane(kind, points = 0, span = 1) {
  const size = Math.abs(points);
  const bar = el("i", { class: `${kind} ${points < 0 ? "down" : "up"}` });
  const sign = kind === "chance" ? "+−"[Number(points < 0)] : "";
  const figure = size >= WORTH_A_FIGURE[kind] && el("b", {}, sign, size.toFixed(0));
  const element = el("span", { class: `lane ${kind}-lane` }, bar, figure);
  element.style.setProperty("--size", String(size / span));
  return element;
}

/** @param {number} turn @param {Step} [step] */
function face(turn, step) {
  const card = step?.played?.length === 1 ? cardText(cardName(step.played[0])) : null;
  const grade = step?.mark?.is_new_idea ? "new" : step?.mark?.grade;
  return [
    el("span", { class: "turn" }, turn || "Pass"),
    el("span", { class: "move" }, card ?? (step?.played ? "⇄" : step && "…")),
    el("span", { class: grade ? `sign grade grade-${grade}` : "sign" }),
  ];
}

/** @param {number} turn @param {Step | undefined} step @param {boolean} isParting */
function label(turn, step, isParting) {
  const { mark, played } = step ?? {};
  const parts = [
    `${turnName(turn)}: ${played ? cardNames(played) : "not played yet"}`,
    mark && `${mark.is_new_idea ? "a new idea" : mark.grade}, cost ${mark.cost_words}`,
    mark?.luck_words && `luck ${mark.luck_words}`,
    isParting && "the lines part here",
  ];
  return parts.filter(Boolean).join(", ");
}

/** It is the chart's key too. @param {Line} line @param {number} turn */
function caption(line, turn) {
  const mark = line.steps[line.decisionAt(turn)]?.mark;
  const key = (/** @type {string} */ kind, /** @type {string} */ words) =>
    el("span", { class: "key" }, el("i", { class: kind }), words);
  return [
    line.kind.about && el("b", {}, cardText(line.kind.about), " "),
    mark && [key("cost", `${turnName(turn)} cost ${mark.cost_words}.`), " "],
    mark?.luck_words && [key("chance", `Luck after it: ${mark.luck_words}.`), " "],
    mark?.note && cardText(mark.note),
  ];
}
