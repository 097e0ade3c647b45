// Runs searches in a worker, so that the page never waits for one.

import { asset } from "./assets.js";
import { searchFile } from "./search-file.js";
import { say } from "./words.js";

/** @import { Searches } from "./worker.js" */

/** Workers with nothing to do. @type {Worker[]} */
const idle = [];

/**
 * Aborting ends the worker, which is the only way to stop a search, and never settles.
 * @template {keyof Searches} Name
 * @param {Name} name
 * @param {Parameters<Searches[Name]>} args
 * @param {AbortSignal} signal
 * @returns {Promise<ReturnType<Searches[Name]>>}
 */
export function think(name, args, signal) {
  const worker = idle.pop() ?? new Worker(asset("worker.js"), { type: "module" });
  const stop = () => worker.terminate();
  signal.addEventListener("abort", stop);
  worker.postMessage({ wasm: asset(searchFile()), name, args });
  return new Promise((resolve, reject) => {
    worker.onerror = () => {
      stop();
      reject(new Error(say("failure.computer")));
    };
    worker.onmessage = ({ data }) => {
      signal.removeEventListener("abort", stop);
      idle.push(worker);
      resolve(data);
    };
  });
}
