// Lessons, puzzles and the analysis board, which share a wasm and styles of their own.

import init from "../wasm/study.js";
import { open as openAnalysis } from "./analysis/analysis.js";
import { asset } from "./assets.js";
import { think } from "./computer.js";
import { open as openLearn } from "./learn/learn.js";
import { load } from "./load.js";
import { fetchStyles } from "./views.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * @param {string} name
 * @param {string[]} path
 * @param {AbortSignal} left
 */
export async function open(name, path, left) {
  // The first evaluation comes sooner if its worker starts meanwhile. A failure is reported then.
  if (name === "analyse") think("wake", [], left).catch(() => {});
  loading ??= Promise.all([
    init({ module_or_path: asset("study_bg.wasm") }),
    fetchStyles("study.css"),
  ]);
  await load(loading).catch((error) => {
    loading = undefined;
    throw error;
  });
  left.throwIfAborted();
  return (name === "analyse" ? openAnalysis : openLearn)(name, path, left);
}
