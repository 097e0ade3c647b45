// The screens of an account. Anyone who isn't signed in is asked to, and then sent on.

import { statusOf } from "../api.js";
import { reroute } from "../page.js";
import { account, playerKnown, setPlayer } from "../session.js";
import { openGame } from "./game.js";
import { openGames } from "./games.js";
import { openManage } from "./manage.js";
import { openSignIn, openSignUp } from "./sign-in.js";

/**
 * @param {string} name
 * @param {string[]} path
 * @param {AbortSignal} left
 */
export async function open(name, path, left) {
  await playerKnown();
  left.throwIfAborted();
  const current = account();
  if (!current) return name === "sign-up" ? openSignUp() : openSignIn(name !== "sign-in");
  try {
    if (name === "games") return await openGames(path, left);
    if (name === "game") return await openGame(path, left);
    return openManage(current);
  } catch (error) {
    if (statusOf(error) === 401) {
      setPlayer(null);
      reroute();
    }
    throw error;
  }
}
