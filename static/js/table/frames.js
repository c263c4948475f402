/** Winding a table state back, card by card, so that the way to it can be shown. */

import { SEATS } from "../words.js";

/**
 * @typedef {[seat: string, card: string]} Play
 * @typedef {{plays: Play[], winner: ?string, points: number, line: string}} Trick
 *
 * @typedef {object} State what tutor/web/table_state.py gives
 * @property {string} seat
 * @property {string} direction
 * @property {string[]} hand
 * @property {Record<string, string[]>} hands other hands that lie face up
 * @property {Record<string, number>} counts
 * @property {number} choose how many cards are wanted now
 * @property {string[]} legal
 * @property {Record<string, string>} refused
 * @property {?string} follows the leader, if the seat must follow suit
 * @property {string} prompt
 * @property {?string} turn
 * @property {Trick[]} tricks
 * @property {boolean} show_winner
 * @property {boolean} [gathered] clear a finished trick away although no card is wanted
 * @property {boolean} [visiting] set by the table, as in its `Showing`
 * @property {Record<string, number>} taken
 * @property {Record<string, number>} scores
 * @property {string[]} passed
 * @property {string[]} received
 * @property {string} passes_to
 * @property {string} receives_from
 * @property {boolean} hearts_wait whether they must be broken before they are led
 * @property {?number} broken_at
 * @property {?number} queen_at
 * @property {?number} jack_at only where the J♦ scores
 * @property {?number} moon_at
 * @property {?string} shooter
 *
 * @typedef {State & {plays: Play[], won: ?Trick, lastTrick: ?Trick, broken: boolean,
 *   jackTaker: ?string}} Frame
 *   one moment: `plays` lie in the middle, and `won` is set while their winner is shown
 */

/** @param {State} state @returns {Play[]} */
export function playsOf(state) {
  return state.tricks.flatMap((trick) => trick.plays);
}

/**
 * The table once `count` cards had been played.
 * @param {State} state
 * @param {number} count
 * @param {boolean} gathered whether a finished trick has been cleared away
 * @returns {Frame}
 */
export function frameAt(state, count, gathered) {
  const later = playsOf(state).slice(count);
  const heldBy = (seat) => later.filter((play) => play[0] === seat).map((play) => play[1]);
  const bySeat = (seats, value) => Object.fromEntries(seats.map((seat) => [seat, value(seat)]));
  const finished = Math.floor(count / 4);
  const takenLater = (seat) =>
    state.tricks
      .slice(finished)
      .reduce((sum, trick) => sum + (trick.winner === seat ? trick.points : 0), 0);
  const lastTrick = state.tricks[finished - 1] ?? null;
  const resting = count % 4 === 0 && !gathered ? lastTrick : null;
  const jackTrick = state.jack_at === null ? Infinity : Math.floor(state.jack_at / 4);
  return {
    ...state,
    hand: [...state.hand, ...heldBy(state.seat)],
    hands: bySeat(Object.keys(state.hands), (seat) => [...state.hands[seat], ...heldBy(seat)]),
    counts: bySeat(SEATS, (seat) => state.counts[seat] + heldBy(seat).length),
    taken: bySeat(SEATS, (seat) => state.taken[seat] - takenLater(seat)),
    turn: resting ? null : (later[0]?.[0] ?? state.turn),
    plays: resting?.plays ?? state.tricks[finished]?.plays.slice(0, count % 4) ?? [],
    won: state.show_winner ? resting : null,
    lastTrick: state.show_winner ? lastTrick : null,
    broken: state.broken_at !== null && state.broken_at < count,
    jackTaker: jackTrick < finished ? state.tricks[jackTrick].winner : null,
  };
}

/** The state itself. A finished trick stays unless it is gathered. @param {State} state */
export function restingFrame(state) {
  return frameAt(state, playsOf(state).length, Boolean(state.gathered));
}

/**
 * Whether `after` is a later state of the same round.
 * @param {State} before
 * @param {State} after
 */
export function leadsTo(before, after) {
  const [played, plays] = [playsOf(before), playsOf(after)];
  if (before.seat !== after.seat || played.some((play, at) => play[1] !== plays[at]?.[1])) {
    return false;
  }
  const held = frameAt(after, played.length, true).hand;
  const gone = passMade(before, after) ? after.passed : [];
  return (
    held.length === before.hand.length &&
    before.hand.every((card) => held.includes(card) || gone.includes(card))
  );
}

/** @param {State} before @param {State} after */
export function passMade(before, after) {
  return before.passed.length < after.passed.length;
}
