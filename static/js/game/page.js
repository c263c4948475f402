/** The page of one game: sends the learner's wishes to the server, and shows what comes back. */

import { get, post } from "../api.js";
import { pageData } from "../dom.js";
import { failureMessage, inlineButton } from "../messages.js";
import { pace } from "../preferences.js";
import { soFar } from "../so_far.js";
import { Table } from "../table/table.js";
import { keep, kept } from "../tab_memory.js";
import { SEAT_NAMES } from "../words.js";
import { actionsFor } from "./buttons.js";
import { showEarlierTricks } from "./dialogs.js";
import { showEnding } from "./ending.js";
import { Hints } from "./hints.js";
import { hasTotals, scoreSheet } from "./scores.js";
import { passSummary, trackerPanel } from "./tracker.js";

const GREETINGS = {
  guided:
    "I will say how each move went, and stop you before a big mistake. Ask for a hint at any time.",
  feedback: "I will say how each move went. Ask for a hint at any time.",
  own: "You are on your own until the review, unless you ask for a hint.",
  ungraded: "Any move that the rules allow is fine. Ask for a hint at any time.",
  sealed: "This round has no hints and no undo. I will keep quiet until the end.",
};
const FINISH_OFFER = "All the points have been taken, so you can finish this round now.";
const THOUGHT_AGAIN = "thought again";
const GREETING = "greeting";

export class GamePage {
  game = pageData("game");
  settings = pageData("settings");
  table = new Table(document.getElementById("table"), {
    totals: hasTotals(this.game),
    asideLabel: "Scores and tracker",
    onMove: (cards) => this.#move(cards),
  });
  hints = new Hints(this);
  /** Whether the cards on the screen have caught up with the game. */
  isSettled = false;
  isSending = false;
  #isDeciding = false;
  /** Moves that the coach has already stopped, which it does not stop twice. */
  #stopped = new Set();
  /** The game, if a stop was waiting in it when the page opened. */
  #waitingStop = null;
  #forcedVersion = null;

  get url() {
    return `/api/games/${this.game.id}`;
  }

  /** The first round of the course comes before any strategy is taught, so it gets no grades. */
  get mode() {
    if (this.game.side?.coach_mode) return this.game.side.coach_mode;
    return this.game.side?.graded === false ? "ungraded" : this.settings.coach_mode;
  }

  async open() {
    const { game } = this;
    const stop = this.mode === "guided" && game.stop;
    const isFresh = !stop && !game.last_move && !game.table.tricks[0]?.winner;
    if (isJustPassed(game)) this.#sayPass(game);
    else if (game.last_move) this.#comment(game);
    else this.#greet();
    await this.#present(game, isFresh ? "deal" : "none");
    if (stop) this.#resume(game);
  }

  /** The settings may have been changed in another tab. */
  async refreshSettings() {
    const settings = await get("/api/settings").catch(() => null);
    if (settings) this.#adopt(settings);
  }

  /** @param {number} turn */
  undo(turn) {
    return this.#change("undo", { turn }, "none", () =>
      this.table.say({ title: "Taken back.", text: "Choose again." }),
    );
  }

  finish() {
    return this.#change("finish", {}, "none");
  }

  /** @param {string} choice */
  scoreMoon(choice) {
    return this.#change("moon", { choice }, "none");
  }

  nextRound() {
    return this.#change("next", {}, "deal", () => this.#greet());
  }

  /** @param {object} changes */
  changeSettings(changes) {
    return this.attempt(async () => this.#adopt(await post("/api/settings", changes)));
  }

  /**
   * Do something that needs the server. If it fails, say so and catch up.
   * @param {() => Promise<any>} task
   */
  async attempt(task) {
    try {
      await task();
    } catch (error) {
      if (error.status === undefined) throw error;
      if (error.status === 409)
        return this.#catchUp(
          "It was played somewhere else, or just before the connection dropped.",
        );
      this.table.say(failureMessage(error));
      if (error.status === 0) this.#reconnect();
    }
  }

  drawPanels() {
    const { game, table } = this;
    if (!this.#isDeciding) table.set({ actions: actionsFor(this) });
    if (!this.isSettled) return;
    const aside = [
      game.side?.joined_at && soFar(game.table),
      this.settings.tracker && trackerPanel(game),
      !game.side && scoreSheet(game),
    ];
    table.set({ aside });
  }

  /** @param {object} settings */
  #adopt(settings) {
    const before = this.mode;
    if (settings.voice !== this.settings.voice) this.hints.forget();
    this.settings = settings;
    this.drawPanels();
    if (this.mode === before || this.table.status.coachTopic !== GREETING) return;
    this.#greet();
    if (this.isSettled) this.#noteTurn();
  }

  /** Asks the question again, unless it was answered. @param {any} game */
  #resume(game) {
    const { cards } = game.stop;
    if (kept(THOUGHT_AGAIN) === this.#nameOf(cards)) return this.#sayStop(game);
    this.#waitingStop = game;
    this.table.set({ selected: cards });
    this.table.move(cards);
  }

  /** The answer is here already. The server is told only so that a reload keeps it. @param {any} game */
  #sayStop({ stop_told: told, version }) {
    const noteAnswered = () => post(`${this.url}/answer`, { version }).catch(() => {});
    this.table.say({ ...told, onMore: told.asks ? noteAnswered : undefined });
  }

  /** Tells a move in this position from all others. @param {string[]} cards */
  #nameOf(cards) {
    return `${this.game.id} ${this.game.version} ${[...cards].sort()}`;
  }

  /** @param {string[]} cards */
  #move(cards) {
    return this.attempt(async () => {
      const isAutomatic = this.#forcedVersion === this.game.version;
      const name = this.#nameOf(cards);
      const guard = this.mode === "guided" && !this.#stopped.has(name) && "guided";
      const waiting = this.#waitingStop;
      this.#waitingStop = null;
      let answer = waiting ? { ...waiting, held: true } : await this.#send("moves", { cards, guard });
      if (answer.held) {
        this.#stopped.add(name);
        keep(THOUGHT_AGAIN, null);
        if (!(await this.#playAnyway(answer))) return keep(THOUGHT_AGAIN, name);
        answer = await this.#send("moves", { cards });
      }
      if (!isAutomatic) this.#comment(answer);
      await this.#present(answer, "play");
    });
  }

  /** @param {any} game with a stop @returns {Promise<boolean>} */
  async #playAnyway(game) {
    const { table } = this;
    this.#sayStop(game);
    table.set({ prompt: "Would you like to think again?" });
    this.#isDeciding = true;
    const insist = game.stop.cards.length > 1 ? "Pass them anyway" : "Play it anyway";
    const isPlayed = await new Promise((resolve) => {
      const actions = [
        {
          label: "Think again",
          key: "u",
          primary: true,
          className: "decide",
          onClick: () => resolve(false),
        },
        { label: insist, key: "a", className: "decide", onClick: () => resolve(true) },
      ];
      table.set({ actions });
      table.focus();
    });
    this.#isDeciding = false;
    table.set({ prompt: isPlayed ? "" : this.game.table.prompt });
    this.drawPanels();
    return isPlayed;
  }

  /** @param {any} game */
  #comment(game) {
    if (["own", "ungraded", "sealed"].includes(this.mode)) return this.#greet();
    this.table.say(game.last_move.told);
  }

  /** @param {any} game */
  #sayPass(game) {
    const { cards } = game.tracker.received;
    this.table.say({ title: "The pass is made.", text: passSummary(game.tracker), cards });
  }

  #greet() {
    const { level, hand_number: round, side, scoring } = this.game;
    const { heart, queen, jack } = scoring;
    const aim = `Take as few points as you can: each heart is ${heart}, and the Q♠ is ${queen}. `;
    const isNewcomer = this.mode === "ungraded" || (level === "beginner" && round === 1 && !side);
    const bonus = jack ? `Winning the J♦ takes ${-jack} off your score. ` : "";
    if (side?.joined_at && !this.game.last_move) return this.#sayJoined(bonus);
    const text = (isNewcomer ? aim : "") + bonus + GREETINGS[this.mode];
    this.table.say({ text, topic: GREETING, silent: true });
  }

  /** @param {string} bonus what the jack is worth, where he counts */
  #sayJoined(bonus) {
    const played = this.game.side.joined_at - 1;
    const text = `${bonus}I played the first ${played > 1 ? `${played} tricks` : "trick"} for you.`;
    const extra = inlineButton(played > 1 ? "See them" : "See it", () => showEarlierTricks(this));
    this.table.say({ text, extra, topic: GREETING });
  }

  /** @param {string} route @param {object} body */
  async #send(route, body) {
    this.isSending = true;
    this.drawPanels();
    try {
      return await post(`${this.url}/${route}`, { version: this.game.version, ...body });
    } finally {
      this.isSending = false;
      this.drawPanels();
    }
  }

  /**
   * @param {string} route
   * @param {object} body
   * @param {"none" | "deal"} how
   * @param {() => void} [speak]
   */
  #change(route, body, how, speak) {
    const isCardOnItsWay = this.table.status.activity === "sending";
    if (this.isSending || isCardOnItsWay) return;
    return this.attempt(async () => {
      const game = await this.#send(route, body);
      speak?.();
      await this.#present(game, how);
    });
  }

  async #reconnect() {
    const { table } = this;
    const apology = table.status.coachText;
    await this.#catchUp("Your last move did arrive.");
    if (table.status.coachText === apology)
      table.say({ title: "The connection is back.", text: "Try again." });
  }

  /**
   * Waits for the connection, then shows the game as the server has it.
   * @param {string} why it has moved on
   */
  async #catchUp(why) {
    const game = await get(this.url).catch(() => null);
    if (!game || this.isSending || game.version <= this.game.version) return;
    if (this.game.phase === "pass" && isJustPassed(game)) {
      this.#sayPass(game);
      return this.#present(game, "play");
    }
    this.table.say({
      tone: "warn",
      title: "This game has moved on.",
      text: `${why} Here is where it stands now.`,
    });
    await this.#present(game, "none");
  }

  /** @param {any} game @param {"none" | "play" | "deal"} how */
  async #present(game, how) {
    const { table } = this;
    this.game = game;
    this.isSettled = false;
    this.hints.forget();
    table.set({ result: null });
    if (how !== "play") table.set({ moonThreat: null });
    if (how !== "none") this.drawPanels();
    const caption = game.side ? "" : `Round ${game.hand_number}`;
    await table.show(game.table, { motion: how, caption });
    if (this.game !== game) return;
    this.isSettled = true;
    this.drawPanels();
    if (game.legal.length) this.#beginTurn();
    else showEnding(this);
  }

  #noteTurn() {
    const { game, table } = this;
    const warning = this.mode === "own" ? null : game.moon_warning;
    let note = null;
    if (game.side?.note) note = { text: game.side.note };
    else if (warning)
      note = { ...warning.told, brief: `${SEAT_NAMES[warning.seat]} may shoot the moon.` };
    else if (game.can_finish) note = { text: FINISH_OFFER, brief: "No points are left." };
    table.set({ moonThreat: warning?.seat ?? null, note });
  }

  #beginTurn() {
    const { game, table, settings } = this;
    this.#noteTurn();
    if (!settings.auto_forced || game.legal.length > 1) return;
    setTimeout(() => {
      if (this.game !== game || this.isSending) return;
      this.#forcedVersion = game.version;
      table.move(game.legal);
    }, pace().card);
  }
}

/** @param {any} game */
function isJustPassed(game) {
  return game.tracker.passed && !game.view.plays.some(([seat]) => seat === "S");
}

const page = new GamePage();
page.open();
document.addEventListener("visibilitychange", () => document.hidden || page.refreshSettings());
