// Which list, lesson or puzzle each address under #learn and #puzzle shows.

import { Exercise, galleryView, hubView } from "../../wasm/study.js";
import { tidied } from "../analysis/addresses.js";
import { think } from "../computer.js";
import { load } from "../load.js";
import { keepOffline, THE_REST } from "../offline.js";
import { draw } from "../page.js";
import { watch } from "../storage.js";
import { say } from "../words.js";
import { openExercise } from "./exercise.js";
import { ANONYMOUS_KEY, done } from "./progress.js";

/** @import { Screen } from "../page.js" */

const DAY_MS = 86400000;

/** Draws the list that is showing, if one is. @type {(() => void) | undefined} */
let drawList;
watch(ANONYMOUS_KEY, () => drawList?.());

/**
 * @param {string} name
 * @param {string[]} path
 * @param {AbortSignal} left
 * @returns {Screen | Promise<Screen>}
 */
export function open(name, path, left) {
  keepOffline(THE_REST);
  const text = tidied(path).join("/").toLowerCase();
  if (name === "puzzle") return text ? openPuzzle(text, left) : openDaily(left);
  if (Exercise.lesson(text, 0)) return openExercise((step) => Exercise.lesson(text, step), left);
  const board = text.replace("puzzles/", "");
  if (text && !galleryView("", board)) throw new Error(say("learn.no_such_lesson"));
  return openList((ticks) => galleryView(ticks, board) ?? hubView(ticks, today()), left);
}

/**
 * @param {(ticks: string) => string} view
 * @param {AbortSignal} left
 */
function openList(view, left) {
  drawList = () => draw(view(done().join(" ")), { title: say("learn.all") });
  left.addEventListener("abort", () => {
    drawList = undefined;
  });
  return { commands: {}, draw: drawList };
}

/** @param {AbortSignal} left */
function openDaily(left) {
  const day = today();
  return openExercise(() => Exercise.daily(day), left);
}

/**
 * A link may hold any position, so what it claims is proved first.
 * @param {string} text
 * @param {AbortSignal} left
 */
async function openPuzzle(text, left) {
  const claimed = Exercise.puzzle(text);
  if (!claimed) throw new Error(say("puzzle.damaged"));
  const { question, unprovedMoves: count } = claimed;
  if (!count) return openExercise(() => Exercise.puzzle(text), left);
  const moves = await load(think("quickestWin", [question, count], left));
  if (moves === undefined) throw new Error(say("puzzle.too_hard"));
  if (moves === 0) throw new Error(say("puzzle.no_win", { count }));
  return openExercise(() => Exercise.puzzle(`${question}/${moves}`), left);
}

/** The date on this device's calendar, as days since 1 January 1970. */
function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}
