// What changes at a table as time passes: its clocks, and the right to abandon the round.

import { note } from "../page.js";
import { sound } from "../sound.js";
import { say } from "../words.js";
import { Countdown, SHORT_MS } from "./countdown.js";

/** @import { Side, Table } from "wire" */

const SIDES = /** @type {const} */ (["x", "o"]);

export class Timing {
  mayAbandon = false;
  #abandonTimer = 0;
  #countdowns;
  #onChange;

  /**
   * @param {(side: Side) => boolean} shouldWarn
   * @param {() => void} onChange
   * @param {AbortSignal} left
   */
  constructor(shouldWarn, onChange, left) {
    this.#onChange = onChange;
    this.#countdowns = SIDES.map(
      (side) => new Countdown(side, left, () => shouldWarn(side) && warn()),
    );
    left.addEventListener("abort", () => clearTimeout(this.#abandonTimer));
  }

  /** @param {Table} table as it has just arrived */
  hear({ clock, abandon_ms, turn, you }) {
    for (const [index, side] of SIDES.entries()) {
      if (!clock) break;
      // With ten seconds a move, a warning at ten would be no news.
      const shortMs = Math.min(((clock.seconds ?? clock.move_seconds ?? 0) * 1000) / 3, SHORT_MS);
      this.#countdowns[index].set(clock.left_ms[side], clock.running === side, shortMs);
    }
    clearTimeout(this.#abandonTimer);
    const wait = turn === you ? null : abandon_ms;
    this.mayAbandon = wait === 0;
    if (!wait) return;
    this.#abandonTimer = setTimeout(() => {
      this.mayAbandon = true;
      this.#onChange();
    }, wait);
  }

  draw() {
    for (const countdown of this.#countdowns) countdown.draw();
  }
}

function warn() {
  sound("hurry");
  note(say("clock.short"));
}
