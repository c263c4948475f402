/** The end of a round: its scores, a moon, and at the end of the game the winner. */

import { announce } from "../dom.js";
import { SEATS, counted, figure, listed, playerName } from "../words.js";
import { hasTotals, scoreTable } from "./scores.js";

const MOON_ROWS = { add: "If you add", subtract: "If you take off" };

/** @param {import("./page.js").GamePage} page */
export function showEnding({ game, table }) {
  table.set({ moonThreat: null });
  if (game.phase === "moon_choice") {
    const rows = Object.entries(MOON_ROWS).map(([choice, label]) => [
      label,
      game.moon_options[choice],
    ]);
    table.set({ result: scoreTable("The totals, either way", rows) });
    const { moon } = game.scoring;
    const advice =
      game.suggested_choice === "add" ? `add ${moon} to the others` : `take ${moon} off your score`;
    table.say({ tone: "good", title: game.moon.message, text: `I would ${advice}.` });
    return;
  }
  const heading = headingOf(game);
  const jack = (seat) => (seat === jackTaker(game) ? "J♦" : "");
  const round = ["This round", game.hand_scores, jack];
  const result = scoreTable(heading, [round], hasTotals(game) && ["Total", game.scores]);
  result.classList.toggle("won", game.winners.includes("S"));
  table.set({ scores: game.scores, result });
  const scores = SEATS.map((seat) => {
    const points = figure(game.hand_scores[seat]) + (jack(seat) && " with the J♦");
    const total = hasTotals(game) ? `, total ${figure(game.scores[seat])}` : "";
    return `${playerName(seat, "S")} ${points}${total}.`;
  });
  announce(`${heading} ${scores.join(" ")}`);
  table.say(lastWord(game));
}

/** @param {any} game @returns {?string} */
function jackTaker(game) {
  return game.score_sheet.at(-1).jack_taker;
}

/** @param {any} game */
function pointsTaken(game) {
  const taken = game.table.taken.S;
  if (jackTaker(game) === "S") return `With the J♦, you score ${counted(taken, "point")}.`;
  return taken ? `You took ${counted(taken, "point")}.` : "You took no points.";
}

/** @param {any} game */
function headingOf({ winners, moon, side, hand_number: number }) {
  if (winners.length) {
    const names = [...winners]
      .sort((a, b) => (b === "S") - (a === "S"))
      .map((seat) => playerName(seat, "S"));
    if (winners.length > 1) return `${listed(names)} share the win!`;
    return winners[0] === "S" ? "You win the game!" : `${names[0]} wins the game.`;
  }
  if (moon) return `${playerName(moon.shooter, "S")} shot the moon!`;
  return side ? "The round is over." : `Round ${number} is over.`;
}

/** @param {any} game @returns {import("../messages.js").Message} */
function lastWord(game) {
  const title = game.moon?.message ?? pointsTaken(game);
  const result = game.side?.result;
  if (result) {
    // The scores are on the table, so the goal gets the headline.
    const [first, ...rest] = result.text.split(/(?<=\.) /);
    return { tone: result.met ? "good" : "warn", title: first, text: rest.join(" ") };
  }
  if (game.winners.length) {
    const link = {
      href: `/games/${game.id}/summary`,
      label: "See how you played, and what to study next",
    };
    const text = game.next_level
      ? `Well played! Are you ready for ${game.next_level} opponents?`
      : "The game is over.";
    return { tone: game.winners.includes("S") ? "good" : "plain", title, text, link };
  }
  const isTied = !game.side && Math.max(...Object.values(game.scores)) >= game.rules.target;
  const text = isTied
    ? "The lowest score is tied, so the game goes on."
    : "The review shows the moments that mattered, and what was only luck.";
  const next = game.can_deal && game.next_pass ? ` ${game.next_pass}` : "";
  return { tone: game.hand_scores.S <= 0 ? "good" : "plain", title, text: text + next };
}
