/** How cards, seats and amounts are written and spoken. */

export const SEATS = ["N", "E", "S", "W"];
export const SEAT_NAMES = { N: "North", E: "East", S: "South", W: "West" };
export const SUIT_SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
export const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
export const CARD_IN_TEXT = /\b((?:10|[2-9JQKA])[♣♦♥♠])/g;
const RANK_NAMES = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

/** "TH" is written "10♥". @param {string} card */
export function cardName(card) {
  return card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]];
}

/** The card that "10♥" names. @param {string} name */
export function cardNamed(name) {
  const suit = Object.keys(SUIT_SYMBOLS).find((key) => name.endsWith(SUIT_SYMBOLS[key]));
  return name[0].replace("1", "T") + suit;
}

/** "QS" is spoken "queen of spades". @param {string} card */
export function spokenName(card) {
  return `${RANK_NAMES[card[0]] ?? card[0]} of ${SUIT_NAMES[card[1]]}`;
}

/** A sentence with its cards spelled out. @param {string} text */
export function spokenText(text) {
  return text.replace(CARD_IN_TEXT, (name) => spokenName(cardNamed(name)));
}

/** As in "a, b and c". @param {string[]} items */
export function listed(items) {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}

/** As in "5♣, 9♣ and Q♠". @param {string[]} cards */
export function cardNames(cards) {
  return listed(cards.map(cardName));
}

/** With a real minus sign, which a screen reader says. @param {number} amount */
export function figure(amount) {
  return String(amount).replace("-", "−");
}

/** As in "1 point" and "2 points". @param {number} amount @param {string} noun */
export function counted(amount, noun) {
  return `${figure(amount)} ${noun}${Math.abs(amount) === 1 ? "" : "s"}`;
}

/** A seat's name, or "You" for one's own. @param {string} seat @param {string} own */
export function playerName(seat, own) {
  return seat === own ? "You" : SEAT_NAMES[seat];
}
