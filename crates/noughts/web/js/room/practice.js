// A game against the computer, for someone who is waiting. Nothing of it is kept.

import { Practice } from "../../wasm/screens.js";
import { notation } from "../game.js";
import { openPractice } from "../practice.js";

/**
 * @param {string} board
 * @param {AbortSignal} left
 */
export function practiseInRoom(board, left) {
  const practice = new Practice(notation({ board, first: "x", moves: [] }), "beginner");
  return openPractice(practice, { view: () => practice.viewInRoom() }, left);
}
