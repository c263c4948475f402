/**
 * Showing what happened between two states, in order: the deal, the pass, each card, each trick.
 */

import { announce } from "../dom.js";
import { SEAT_NAMES, cardName, cardNames, playerName } from "../words.js";
import { frameAt, playsOf } from "./frames.js";
import { pace } from "./motion.js";
import { sound } from "./sound.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {import("./frames.js").State} State
 * @typedef {import("./motion.js").Run} Run
 */

/** @param {Table} table @param {State} state @param {Run} run */
export async function showDeal(table, state, run) {
  const frame = frameAt(state, 0, true);
  table.draw(frame);
  table.hand.bring(frame.hand, table.felt.middle);
  if (state.direction === "hold") table.showStatus("There is no pass in this round.");
  if (state.tricks.length) await run.pause(pace().card);
}

/** @param {Table} table @param {State} state @param {Run} run */
export async function showPass(table, state, run) {
  table.hand.send(state.passed, table.felt.placeOf(state.passes_to));
  table.showStatus(`You pass the ${cardNames(state.passed)} to ${SEAT_NAMES[state.passes_to]}.`);
  sound("card");
  if (!(await run.pause(pace().travel * 1.5))) return;
  table.draw({ ...frameAt(state, 0, true), choose: 0, turn: null });
  table.hand.bring(state.received, table.felt.placeOf(state.receives_from));
  await table.accept(
    state.received,
    `${SEAT_NAMES[state.receives_from]} passed you the ${cardNames(state.received)}.`,
  );
}

/**
 * The plays of `state`, from number `first` on.
 * @param {Table} table
 * @param {State} state
 * @param {number} first
 * @param {Run} run
 */
export async function showPlays(table, state, first, run) {
  const plays = playsOf(state);
  if (table.frame.won && first < plays.length) gather(table, state, first);
  for (let at = first; at < plays.length; at += 1) {
    const [seat, card] = plays[at];
    const isOnTable = table.frame.plays.some((play) => play[1] === card);
    if (!isOnTable) {
      table.setPrompt(seat === state.seat ? "" : `${SEAT_NAMES[seat]} is playing…`);
      if (!(await run.pause(pace().card))) return;
      if (!run.hurried) sound("card");
    }
    const origin = run.hurried ? null : (table.hand.placeOf(card) ?? table.felt.placeOf(seat));
    table.draw(frameAt(state, at + 1, false), origin);
    announce(`${playerName(seat, state.seat)} ${at % 4 ? "played" : "led"} the ${cardName(card)}.`);
    celebrateCard(table, state, at);
    if (at % 4 < 3 || !state.show_winner) continue;
    table.showStatus(table.frame.won.line);
    celebrateMoon(table, state, (at - 3) / 4);
    if (!(await run.pause(pace().trick))) return;
    if (at + 1 < plays.length || state.choose) gather(table, state, at + 1);
  }
}

/** @param {Table} table @param {State} state @param {number} count */
function gather(table, state, count) {
  table.felt.gather(table.frame.won.winner);
  table.draw(frameAt(state, count, true));
  sound("trick");
}

/** @param {Table} table @param {State} state @param {number} at */
function celebrateCard(table, state, at) {
  if (table.shows.points && at === state.queen_at) celebrate(table, "queen", "The queen falls!");
  if (table.shows.facts && at === state.broken_at) celebrate(table, "hearts", "Hearts are broken.");
}

/** @param {Table} table @param {State} state @param {number} index of the trick just won */
function celebrateMoon(table, state, index) {
  if (!state.shooter || index !== state.tricks.findLastIndex((trick) => trick.points)) return;
  celebrate(table, "moon", `${playerName(state.shooter, state.seat)} shot the moon!`);
}

/** @param {Table} table @param {"hearts" | "queen" | "moon"} kind @param {string} text */
function celebrate(table, kind, text) {
  table.felt.celebrate(kind, text);
  announce(text);
  sound(kind);
}
