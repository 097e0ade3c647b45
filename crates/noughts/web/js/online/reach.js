// Requests that outlast a server which is away for a while.

import { reconnectingView } from "../../wasm/screens.js";
import { codeOf, isPassing } from "../api.js";
import { draw } from "../page.js";
import { call, playerKnown } from "../session.js";
import { keepTrying, wait } from "../wait.js";

/** @import { Method } from "../api.js" */

const RETRY_MS = 1500;
const SHORT_RETRY_MS = 500;
/** A connection can die in silence, so the first try is short. */
const PATIENCE_MS = [4000, 8000, 12000];

/**
 * What a screen shows. It waits for the server, as after a reload in the middle of a restart.
 * @param {string} path
 * @param {AbortSignal} left
 * @param {() => void} [onDelay]
 */
export async function reach(path, left, onDelay = () => draw(reconnectingView())) {
  const ask = () => Promise.all([call("GET", path), playerKnown()]);
  const [answer] = await keepTrying(ask, { millis: RETRY_MS, signal: left }, (error) => {
    if (!isPassing(error)) throw error;
    onDelay();
  });
  left.throwIfAborted();
  return answer;
}

/**
 * Makes a request that is safe to repeat, and tries again a few times if there is no answer.
 * @param {Method} method
 * @param {string} path
 * @param {object} [body]
 */
export async function insist(method, path, body) {
  for (const patience of PATIENCE_MS) {
    try {
      return await call(method, path, body, patience);
    } catch (error) {
      // With no network at all, that is best said at once.
      const isLost = navigator.onLine && ["offline", "unavailable"].includes(codeOf(error) ?? "");
      if (!isLost) throw error;
      await wait(SHORT_RETRY_MS);
    }
  }
  return call(method, path, body);
}
