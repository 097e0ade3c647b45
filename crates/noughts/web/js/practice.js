// Plays a game against the computer that counts for nothing, and that the device does not keep.

import { computersMove } from "./opponent.js";
import { beckon, draw, note } from "./page.js";
import { sound } from "./sound.js";

/** @import { Practice } from "../wasm/screens.js" */
/** @import { Screen } from "./page.js" */

/**
 * @param {Practice} practice
 * @param {{view: () => string, title?: string, onChange?: () => void}} place
 * @param {AbortSignal} left
 * @returns {Screen}
 */
export function openPractice(practice, { view, title, onChange }, left) {
  let search = new AbortController();
  left.addEventListener("abort", () => search.abort());

  /** @param {() => void} [act] */
  function change(act) {
    act?.();
    search.abort();
    search = new AbortController();
    draw(view(), { title });
    const { signal } = search;
    if (practice.isComputersTurn)
      answer(signal).catch((error) => signal.aborted || note(error.message));
    onChange?.();
  }

  /** @param {() => void} act */
  function move(act) {
    change(act);
    sound(practice.tune);
  }

  /** @param {AbortSignal} signal */
  async function answer(signal) {
    const square = await computersMove(practice.game, practice.level, signal);
    if (square && !signal.aborted) move(() => practice.answer(square));
  }

  change();
  return {
    commands: {
      move: (square) => (practice.isOver ? beckon() : move(() => practice.play(square))),
      level: (level) => change(() => practice.setLevel(level)),
      swap_sides: () => change(() => practice.swapSides()),
      undo: () => change(() => practice.undo()),
      play_again: () => change(() => practice.restart()),
    },
    draw: () => draw(view(), { title, keepsNote: true }),
  };
}
