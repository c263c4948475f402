/** Cards on the page: as pictures, and as names in a sentence. */

import { el } from "./dom.js";
import { CARD_IN_TEXT, cardNamed, spokenName } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} card such as "QS", or "back"
 * @param {{silent?: boolean}} [how] silent when something round it already says its name
 * @returns {SVGElement}
 */
export function cardPicture(card, { silent = card === "back" } = {}) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", card === "back" ? "card" : `card suit-${card[1]}`);
  picture.setAttribute("viewBox", "0 0 100 140");
  if (silent) {
    picture.setAttribute("aria-hidden", "true");
  } else {
    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", spokenName(card));
  }
  const face = document.createElementNS(SVG, "use");
  face.setAttribute("href", `/deck.svg#${card}`);
  picture.append(face);
  return picture;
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
