// Clocks that run down on the screen between the server's messages. The server says how much time
// is left, so the time of day on this device plays no part.

const TICK_MS = 100;
/** So much of a clock's last stretch is shown as short. */
export const SHORT_MS = 10000;

export class Countdown {
  #name;
  #leftMs = Infinity;
  #shortMs = 0;
  /** When `#leftMs` was true, if the clock is running. @type {number | undefined} */
  #since;
  #wasShort = false;
  #onShort;

  /**
   * @param {string} name the `data-clock` of the element that shows it
   * @param {AbortSignal} left
   * @param {() => void} [onShort] called as time runs short
   */
  constructor(name, left, onShort) {
    this.#name = name;
    this.#onShort = onShort;
    const timer = setInterval(() => this.#since && this.draw(), TICK_MS);
    left.addEventListener("abort", () => clearInterval(timer));
  }

  /**
   * @param {number} leftMs
   * @param {boolean} isRunning
   */
  set(leftMs, isRunning, shortMs = SHORT_MS) {
    this.#leftMs = leftMs;
    this.#shortMs = shortMs;
    this.#since = isRunning ? performance.now() : undefined;
  }

  /** Call this after each drawing too, which may have brought a new element. */
  draw() {
    const millis = this.#leftMs - (this.#since ? performance.now() - this.#since : 0);
    const seconds = Math.max(Math.ceil(millis / 1000), 0);
    const isShort = this.#since !== undefined && millis <= this.#shortMs;
    if (isShort && !this.#wasShort) this.#onShort?.();
    this.#wasShort = isShort;
    const dial = document.querySelector(`[data-clock=${this.#name}]`);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    dial?.toggleAttribute("data-short", isShort);
    if (dial && dial.textContent !== text) dial.textContent = text;
  }
}
