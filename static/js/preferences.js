/** The learner's settings, which the server puts on the page's root. */

export const preferences = document.documentElement.dataset;

/**
 * Milliseconds: between two cards, for a finished trick, and for a card to travel.
 * @type {Record<string, {card: number, trick: number, travel: number}>}
 */
const PACES = {
  slow: { card: 1200, trick: 2600, travel: 420 },
  normal: { card: 700, trick: 1600, travel: 320 },
  fast: { card: 280, trick: 900, travel: 200 },
};

export function pace() {
  return PACES[preferences.pace ?? ""] ?? PACES.normal;
}
