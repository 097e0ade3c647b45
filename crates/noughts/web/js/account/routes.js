// The screens of an account. Anyone who isn't signed in is asked to, and then sent on.

import { account, playerKnown } from "../session.js";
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
  // Someone who seems to be signed in need not wait to be sure. They are told if it has ended.
  if (!account()) await playerKnown();
  left.throwIfAborted();
  const me = account();
  if (!me) return name === "sign-up" ? openSignUp(left) : openSignIn(name !== "sign-in", left);
  if (name === "games") return openGames(me, path, left);
  return name === "game" ? openGame(path, left) : openManage(me, left);
}
