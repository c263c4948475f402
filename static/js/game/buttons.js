/** Which buttons a game offers now. */

import { post } from "../api.js";
import { showMenu, showTracker, showUndo } from "./dialogs.js";
import { startGame } from "./start.js";

/** @typedef {import("./page.js").GamePage} GamePage */

/** @param {GamePage} page @returns {(import("../table/table.js").Action | false)[]} */
export function actionsFor(page) {
  const { game } = page;
  const more = { label: "More", key: "m", onClick: () => showMenu(page) };
  if (game.legal.length || !page.isSettled) return [...whilePlaying(page), more];
  if (game.phase === "moon_choice") return moonChoices(page);
  const review = { label: "Review this round", key: "r", href: game.review_url };
  if (game.side?.coach_mode) return [{ ...game.side.links[0], primary: true }, review];
  if (game.side)
    return [
      { ...review, ...atTheMoment(game), primary: true },
      ...(game.side.links ?? []).map((link) => sideLink(page, link)),
    ];
  if (game.can_deal)
    return [
      { label: "Next round", key: "n", primary: true, onClick: () => page.nextRound() },
      review,
      more,
    ];
  const start = (level) => () => page.attempt(() => startGame(level));
  return [
    game.next_level && {
      label: `Try ${game.next_level} opponents`,
      primary: true,
      onClick: start(game.next_level),
    },
    { label: "New game", key: "n", primary: !game.next_level, onClick: start() },
    review,
    more,
  ];
}

/** A practice hand's review opens at the turn that its result names. @param {any} game */
function atTheMoment({ side, review_url: url }) {
  const turn = side.result?.turn ?? null;
  if (turn === null) return {};
  return { label: turn ? `Review trick ${turn}` : "Review the pass", href: `${url}#turn-${turn}` };
}

/** @param {GamePage} page */
function whilePlaying(page) {
  const { game, hints } = page;
  const disabled = !page.isSettled || page.isSending;
  const canUndo = game.undo.length > 0 && !page.isSending;
  const canFinish = game.can_finish && page.isSettled;
  const finish = { label: "Finish round", key: "f", primary: true, onClick: () => page.finish() };
  const undo = { label: "Undo", key: "u", disabled: !canUndo, onClick: () => showUndo(page) };
  const tracker = page.settings.tracker &&
    !canFinish && { label: "Tracker", key: "k", disabled, onClick: () => showTracker(page) };
  if (page.mode === "sealed") return [canFinish && finish, tracker];
  return [
    { label: "Hint", key: "h", disabled, onClick: () => hints.next() },
    game.phase === "play" &&
      !canFinish && { label: "Plan", key: "g", disabled, onClick: () => hints.plan() },
    canFinish
      ? finish
      : page.mode !== "ungraded" && {
          label: "Why not?",
          key: "w",
          disabled,
          onClick: () => hints.whyNot(),
        },
    !game.side?.coach_mode && undo,
    tracker,
  ];
}

/** @param {GamePage} page */
function moonChoices(page) {
  const { moon } = page.game.scoring;
  return Object.entries({ add: `Add ${moon} to the others`, subtract: `Take ${moon} off mine` }).map(
    ([choice, label]) => ({
      label,
      primary: choice === page.game.suggested_choice,
      onClick: () => page.scoreMoon(choice),
    }),
  );
}

/**
 * A link that starts something is a POST, and its answer says where to go.
 * @param {GamePage} page
 * @param {{label: string, href: string, post?: boolean}} link
 */
function sideLink(page, link) {
  if (!link.post) return { label: link.label, href: link.href };
  return {
    label: link.label,
    onClick: () => page.attempt(async () => location.assign((await post(link.href)).url)),
  };
}
