// The computer as an opponent, in the game on this device and in practice.

import { think } from "./computer.js";
import { load, RETRY_LOAD_MS } from "./load.js";
import { note, reasonFor } from "./page.js";
import { newSeed } from "./profile.js";
import { keepTrying, wait } from "./wait.js";

export const THINK_MS = 850;
/** A reply that came sooner would be hard to follow. */
const PAUSE_MS = 450;

/**
 * Its code may be out of reach for a while, and nobody else can make its move, so it keeps trying.
 * @param {string} game
 * @param {string} level
 * @param {AbortSignal} signal
 * @param {number} [delay] added to its pause
 */
export async function computersMove(game, level, signal, delay = 0) {
  const choose = () => load(think("choose", [game, level, THINK_MS, newSeed()], signal));
  const [square] = await Promise.all([
    keepTrying(choose, { millis: RETRY_LOAD_MS, signal }, (error) => note(reasonFor(error))),
    wait(PAUSE_MS + delay, signal),
  ]);
  return square;
}
