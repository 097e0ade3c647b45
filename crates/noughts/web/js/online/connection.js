// The news of a table or a room, over a socket that comes back by itself. Each connection starts
// with the whole of it, so there is nothing to catch up on.

import { codeOf, isPassing } from "../api.js";
import { call } from "../session.js";

const PING_EVERY_MS = 10000;
/** A connection that owes an answer for this long is dead, whatever the browser thinks. */
const PATIENCE_MS = 4000;
const LONGEST_PAUSE_MS = 3000;

/**
 * @template Subject
 * @typedef {object} Listener
 * @property {(subject: Subject, isFirst: boolean) => void} onNews
 * @property {(code: string | undefined) => void} onDismissed
 * @property {() => void} onLost
 */

/** @template Subject */
export class Connection {
  isLost = false;
  /** Ends the current attempt, whatever point it has reached. */
  #attempt = new AbortController();
  /** One that has spoken. @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #watchdog = 0;
  #path;
  #listener;

  /**
   * @param {string} path of the subject, in the API
   * @param {Listener<Subject>} listener
   * @param {AbortSignal} signal ends the connection for good
   */
  constructor(path, listener, signal) {
    this.#path = path;
    this.#listener = listener;
    const heartbeat = setInterval(() => this.ping(), PING_EVERY_MS);
    const probe = () => (this.isLost ? this.#reconnect() : this.ping());
    // A phone that wakes or changes network often keeps a socket that leads nowhere.
    for (const event of ["online", "offline", "focus"]) addEventListener(event, probe, { signal });
    document.addEventListener("visibilitychange", probe, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(heartbeat);
      this.#drop();
    });
    this.open();
  }

  ping() {
    if (!this.#socket) return;
    this.#socket.send(JSON.stringify({ type: "ping" }));
    this.#expectAnswer();
  }

  /** Opens the socket afresh, as whoever this browser is now. */
  open() {
    const signal = this.#drop();
    const url = new URL(`api/v1/${this.#path}/live`, location.href).href.replace("http", "ws");
    const socket = new WebSocket(url);
    signal.addEventListener("abort", () => socket.close());
    socket.addEventListener("close", () => this.#lose(), { signal });
    socket.addEventListener("message", ({ data }) => this.#hear(socket, JSON.parse(data)), {
      signal,
    });
    this.#expectAnswer();
  }

  /**
   * @param {WebSocket} socket
   * @param {Subject & {type: string, code?: string}} message
   */
  #hear(socket, message) {
    const isFirst = !this.#socket;
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    this.#failures = 0;
    this.#socket = socket;
    this.isLost = false;
    if (message.type === "error") this.#listener.onDismissed(message.code);
    else if (message.type !== "pong") this.#listener.onNews(message, isFirst);
  }

  /**
   * Firefox makes each socket wait longer after one that failed, and a socket doesn't say why it
   * failed. So a plain request goes first, which also keeps up a game where sockets are blocked.
   */
  async #reconnect() {
    const signal = this.#drop();
    try {
      const subject = await call("GET", this.#path, undefined, this.#patience());
      if (signal.aborted) return;
      this.open();
      this.#listener.onNews(subject, false);
    } catch (error) {
      if (signal.aborted) return;
      this.#lose();
      if (!isPassing(error)) this.#listener.onDismissed(codeOf(error));
    }
  }

  #expectAnswer() {
    this.#watchdog ||= setTimeout(() => this.#lose(), this.#patience());
  }

  /** A slow network gets longer with each try. */
  #patience() {
    return PATIENCE_MS + Math.min(this.#failures, 4) * 1000;
  }

  #lose() {
    const signal = this.#drop();
    // Chance spreads out the crowd that comes back after a restart.
    const pause =
      Math.min(200 * 2 ** this.#failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
    setTimeout(() => signal.aborted || this.#reconnect(), pause);
    this.isLost = true;
    this.#listener.onLost();
  }

  /** @returns {AbortSignal} for whatever comes next */
  #drop() {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    this.#socket = undefined;
    return this.#attempt.signal;
  }
}
