/** Cards on the page: as pictures, and as names in a sentence. */

import { el } from "./dom.js";
import { CARD_IN_TEXT, cardNamed, spokenName } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * The drawing has a box round it for rings and shadows. WebKit clips those of a moving <svg>.
 * @param {string} card such as "QS", or "back"
 * @param {{silent?: boolean}} [how] silent when something round it already says its name
 * @returns {HTMLElement}
 */
export function cardPicture(card, { silent = card === "back" } = {}) {
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "0 0 100 140");
  if (card === "back") drawing.append(face(card, "back"));
  else drawing.append(face(card, "classic"), face(`${card}-small`, "bold"));
  const name = silent ? { "aria-hidden": "true" } : { role: "img", "aria-label": spokenName(card) };
  return el("span", { class: card === "back" ? "card" : `card suit-${card[1]}`, ...name }, drawing);
}

/** cards.css shows the face that suits the card's size. @param {string} id @param {string} kind */
function face(id, kind) {
  const use = document.createElementNS(SVG, "use");
  use.setAttribute("href", `/deck.svg#${id}`);
  use.setAttribute("class", kind);
  return use;
}

/**
 * A sentence in which each "Q♠" is coloured and has its spoken name.
 * @param {string} text
 * @returns {DocumentFragment}
 */
export function cardText(text) {
  const sentence = document.createDocumentFragment();
  text.split(CARD_IN_TEXT).forEach((part, index) => {
    if (index % 2 === 0) return sentence.append(part);
    const card = cardNamed(part);
    const name = {
      class: `card-name suit-${card[1]}`,
      role: "img",
      "aria-label": spokenName(card),
    };
    sentence.append(el("span", name, part));
  });
  return sentence;
}
