// A game against the computer, for someone who is waiting. Nothing of it is kept.

import { Profile } from "../../wasm/page.js";
import { practiceView } from "../../wasm/screens.js";
import { think } from "../computer.js";
import { beckon, draw, note } from "../page.js";
import { newSeed } from "../profile.js";
import { sound } from "../sound.js";

/** @import { Screen } from "../page.js" */

const THINK_MS = 500;
const PAUSE_MS = 450;

/**
 * @param {string} board
 * @param {AbortSignal} left
 * @returns {Screen}
 */
export function openPractice(board, left) {
  const profile = new Profile(newSeed());
  let search = new AbortController();
  left.addEventListener("abort", () => {
    search.abort();
    profile.free();
  });

  /** @param {string | object} action */
  function change(action) {
    profile.apply(JSON.stringify(action), newSeed());
    search.abort();
    search = new AbortController();
    draw(practiceView(profile.save()));
    if (profile.isComputersTurn) answer(search.signal).catch((error) => note(error.message));
  }

  /** @param {object} action */
  function move(action) {
    change(action);
    sound(profile.tune);
  }

  /** @param {AbortSignal} signal */
  async function answer(signal) {
    const { game, level = "" } = profile;
    const [square] = await Promise.all([
      think("choose", [game, level, THINK_MS, newSeed()], signal),
      new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
    ]);
    if (!signal.aborted) move({ computer_move: [game, square] });
  }

  change({ board });
  change({ computer: true });
  return {
    commands: {
      move: (square) => (profile.isOver ? beckon() : move({ move: square })),
      level: (level) => change({ level }),
      play_again: () => change("play_again"),
    },
    draw: () => draw(practiceView(profile.save()), { keepsNote: true }),
  };
}
