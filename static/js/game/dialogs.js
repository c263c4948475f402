/** What opens over the table: the menu, the list of moves to undo, and the tracker. */

import { cardText } from "../cards.js";
import { el, openDialog } from "../dom.js";
import { soFar } from "../so_far.js";
import { cardNames } from "../words.js";
import { scoreSheet } from "./scores.js";
import { startGame } from "./start.js";
import { trackerPanel } from "./tracker.js";

/** @typedef {import("./page.js").GamePage} GamePage */

const MODES = { guided: "Guided", feedback: "Feedback", own: "On my own" };

/**
 * @param {string} title
 * @param {[label: string, onClick: () => void][]} items
 * @param {...any} rest
 */
function openMenu(title, items, ...rest) {
  const buttons = items.map(([label, onClick]) => {
    const onclick = () => {
      dialog.close();
      onClick();
    };
    return el(
      "button",
      { class: "button", type: "button", onclick },
      el("span", {}, cardText(label)),
    );
  });
  const dialog = openDialog(title, el("div", { class: "menu" }, buttons), ...rest);
  buttons[0].focus();
}

/** For a round that the learner joined halfway. @param {GamePage} page */
export function showEarlierTricks({ game }) {
  openDialog("Earlier tricks", soFar(game.table));
}

/** @param {GamePage} page */
export function showMenu(page) {
  const { game, settings, table } = page;
  const mode = ([value, label]) => {
    const onchange = () => page.changeSettings({ coach_mode: value });
    const input = el("input", {
      type: "radio",
      name: "mode",
      checked: settings.coach_mode === value,
      onchange,
    });
    return el("label", { class: "choice" }, input, label);
  };
  const links = (game.side?.links ?? []).filter((link) => !link.post);
  openMenu(
    "More",
    [
      ...(game.side?.joined_at ? [["Earlier tricks", () => showEarlierTricks(page)]] : []),
      ["Score sheet", () => openDialog("Score sheet", scoreSheet(game))],
      ...(game.house_rules.length ? [["House rules", () => showHouseRules(game.house_rules)]] : []),
      [
        `${settings.tracker ? "Hide" : "Show"} the card tracker`,
        () => page.changeSettings({ tracker: !settings.tracker }),
      ],
      ["Keyboard shortcuts", () => table.showShortcuts()],
      ["Settings", () => location.assign("/settings")],
      ...links.map((link) => [link.label, () => location.assign(link.href)]),
      ["New game", () => askBeforeNewGame(page)],
      ["Home page", () => location.assign("/")],
    ],
    !game.side?.coach_mode &&
      el(
        "fieldset",
        { class: "choices" },
        el("legend", {}, "How much the coach says"),
        Object.entries(MODES).map(mode),
      ),
  );
}

/** @param {string[]} rules those that are not the usual ones */
function showHouseRules(rules) {
  const items = rules.map((rule) => el("li", {}, cardText(rule)));
  openDialog("House rules", el("ul", {}, items));
}

/** One slip in the menu must not cost a game. @param {GamePage} page */
function askBeforeNewGame(page) {
  const { side, winners, undo, hand_number: round, can_deal: canDeal } = page.game;
  const start = () => page.attempt(startGame);
  const hasBegun = round > 1 || canDeal || undo.length > 0;
  if (side || winners.length || !hasBegun) return start();
  openMenu("Leave this game?", [
    ["No, keep playing", () => {}],
    ["Yes, start a new game", start],
  ]);
}

/** With one move to take back there is nothing to ask. @param {GamePage} page */
export function showUndo(page) {
  const moves = [...page.game.undo].reverse();
  if (moves.length === 1) return page.undo(moves[0].turn);
  const label = ({ turn, cards }) =>
    `${turn ? `Trick ${turn}` : "The pass"}: your ${cardNames(cards)}`;
  openMenu(
    "Go back to",
    moves.map((move) => [label(move), () => page.undo(move.turn)]),
  );
}

/** @param {GamePage} page */
export function showTracker(page) {
  openDialog("Card tracker", trackerPanel(page.game));
}
