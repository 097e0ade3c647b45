// Judges every position of the line in view, for its graph.

import { think } from "../computer.js";
import { wait } from "../wait.js";

const ASSESS_MS = 1100;
/** The position in view is judged first, and a line that is still growing not at all. */
const REST_MS = 150;

export class Assessor {
  /** The line in view, or the one before it until that is ready.
   * @type {{game: string, assessment: object} | null} */
  latest = null;
  /** @type {Map<string, object>} */
  #known = new Map();
  #line = "";
  #looking = new AbortController();
  #listener;

  /**
   * @param {{onNews: () => void, onFailure: (error: Error) => void}} listener
   * @param {AbortSignal} left
   */
  constructor(listener, left) {
    this.#listener = listener;
    left.addEventListener("abort", () => this.#looking.abort());
  }

  /** @param {string | undefined} game none, if it has no moves */
  lookAt(game = "") {
    if (game === this.#line) return;
    this.#line = game;
    this.#looking.abort();
    this.#looking = new AbortController();
    const assessment = this.#known.get(game);
    if (assessment) this.latest = { game, assessment };
    else if (game) this.#assess(game, this.#looking.signal).catch(this.#listener.onFailure);
  }

  /**
   * @param {string} game
   * @param {AbortSignal} signal
   */
  async #assess(game, signal) {
    await wait(REST_MS, signal);
    const assessment = JSON.parse(await think("assess", [game, ASSESS_MS], signal));
    this.#known.set(game, assessment);
    this.latest = { game, assessment };
    this.#listener.onNews();
  }
}
