// Finds the best moves of the position in view: at a glance first, and more deeply while it stays.

import { think } from "../computer.js";
import { wait } from "../wait.js";

const LINES = 3;
/** The first search is too short to be worth ending a worker for, and is always left to finish. */
const SEARCHES_MS = [50, 400, 2000, 8000];
/** Someone who is stepping through a game moves on sooner than this. */
const REST_MS = 250;

export class Evaluator {
  /** The deepest answer so far for each position, and how many searches it took.
   * @type {Map<string, {searches: number, best: {is_final: boolean}}>} */
  #known = new Map();
  /** @type {string | undefined} */
  #position;
  #looking = new AbortController();
  /** What the next glance waits for, so that it takes over that worker and starts no other. */
  #glancing;
  #hasFailed = false;
  #listener;
  #left;

  /**
   * @param {{onNews: () => void, onFailure: (error: Error) => void}} listener
   * @param {Promise<unknown>} waking a worker that is starting
   * @param {AbortSignal} left
   */
  constructor(listener, waking, left) {
    this.#glancing = waking;
    this.#listener = listener;
    this.#left = left;
    document.addEventListener("visibilitychange", () => this.#start(), { signal: left });
    left.addEventListener("abort", () => this.#looking.abort());
  }

  /** @param {string | undefined} position none, if there is no move to find */
  lookAt(position) {
    if (position === this.#position) return;
    this.#position = position;
    this.#start();
  }

  get best() {
    return this.#known.get(this.#position ?? "")?.best ?? null;
  }

  get isDeepening() {
    return this.#position !== undefined && !this.#hasFailed && !this.#isSettled(this.#position);
  }

  /** @param {string} position */
  #isSettled(position) {
    const known = this.#known.get(position);
    return known !== undefined && (known.best.is_final || known.searches === SEARCHES_MS.length);
  }

  #start() {
    this.#looking.abort();
    this.#looking = new AbortController();
    if (this.#position === undefined || document.hidden) return;
    this.#hasFailed = false;
    this.#deepen(this.#position, this.#looking.signal).catch((error) => {
      this.#hasFailed = true;
      this.#listener.onNews();
      this.#listener.onFailure(error);
    });
  }

  /**
   * @param {string} position
   * @param {AbortSignal} signal
   */
  async #deepen(position, signal) {
    await this.#glancing.catch(() => {});
    if (signal.aborted) return;
    if (!this.#known.has(position)) {
      this.#glancing = this.#search(position, this.#left);
      await this.#glancing;
    }
    await wait(REST_MS, signal);
    while (!signal.aborted && !this.#isSettled(position)) {
      // Moving on will end this search's worker, so another is made ready for the next glance.
      await Promise.all([this.#search(position, signal), think("wake", [], this.#left)]);
    }
  }

  /**
   * @param {string} position
   * @param {AbortSignal} signal
   */
  async #search(position, signal) {
    const searches = this.#known.get(position)?.searches ?? 0;
    const best = await think("analyse", [position, LINES, SEARCHES_MS[searches]], signal);
    this.#known.set(position, { searches: searches + 1, best: JSON.parse(best) });
    if (position === this.#position) this.#listener.onNews();
  }
}
