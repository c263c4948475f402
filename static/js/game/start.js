/** Starting a game. The server takes the level and the house rules from the saved settings. */

import { post } from "../api.js";

/** @param {string} [level] a new level, which is then remembered */
export async function startGame(level) {
  if (level) await post("/api/settings", { level });
  const game = await post("/api/games");
  location.assign(`/games/${game.id}`);
}
