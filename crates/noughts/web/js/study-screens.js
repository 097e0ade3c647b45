// Lessons, puzzles and the analysis board, which share a wasm and styles of their own.

import init from "../wasm/study.js";
import { open as openAnalysis } from "./analysis/analysis.js";
import { asset } from "./assets.js";
import { fetchOnce, fetchStyles, fetchWordsAndStyles } from "./later.js";
import { open as openLearn } from "./learn/learn.js";
import { load } from "./load.js";

const start = fetchOnce(() =>
  Promise.all([
    init({ module_or_path: asset("study_bg.wasm") }),
    fetchWordsAndStyles(),
    fetchStyles("study.css"),
  ]),
);

/**
 * @param {string} name
 * @param {string[]} path
 * @param {Promise<unknown> | false} waking the analysis board's worker, which is starting
 * @param {AbortSignal} left
 */
export async function open(name, path, waking, left) {
  await load(start());
  left.throwIfAborted();
  return waking ? openAnalysis(path, waking, left) : openLearn(name, path, left);
}
