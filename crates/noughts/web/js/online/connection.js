// A table's socket that comes back by itself. Each connection starts with the whole table,
// so there is nothing to catch up on.

const PING_EVERY_MS = 10000;
/** A connection that owes an answer for this long is dead, whatever the browser thinks. */
const PATIENCE_MS = 4000;
const LONGEST_PAUSE_MS = 3000;

/**
 * @typedef {object} Listener
 * @property {(message: any, isFirst: boolean) => void} onMessage
 * @property {(wasOpen: boolean) => void} onLost
 */

export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  #isLive = false;
  #failures = 0;
  #watchdog = 0;
  #retry = 0;
  #url;
  #listener;

  /**
   * @param {string} tableId
   * @param {Listener} listener
   * @param {AbortSignal} signal ends the connection for good
   */
  constructor(tableId, listener, signal) {
    this.#url = new URL(`api/v1/tables/${tableId}/live`, location.href).href.replace("http", "ws");
    this.#listener = listener;
    const ping = () => this.send({ type: "ping" });
    const heartbeat = setInterval(ping, PING_EVERY_MS);
    const probe = () => ping() || (this.#failures > 0 && this.reconnect());
    // A phone that wakes or changes network often keeps a socket that leads nowhere.
    for (const event of ["online", "offline", "focus"]) addEventListener(event, probe, { signal });
    document.addEventListener("visibilitychange", probe, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(heartbeat);
      this.#drop();
    });
    this.reconnect();
  }

  /**
   * @param {object} action
   * @returns {boolean} whether there was a connection to send it on
   */
  send(action) {
    if (!this.#isLive) return false;
    this.#socket?.send(JSON.stringify(action));
    this.#expectAnswer(PATIENCE_MS);
    return true;
  }

  reconnect() {
    this.#drop();
    this.#socket = new WebSocket(this.#url);
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      const isFirst = !this.#isLive;
      clearTimeout(this.#watchdog);
      this.#watchdog = 0;
      this.#failures = 0;
      this.#isLive = true;
      this.#listener.onMessage(JSON.parse(data), isFirst);
    };
    // A slow network gets longer with each try.
    this.#expectAnswer(PATIENCE_MS + Math.min(this.#failures, 4) * 1000);
  }

  /** @param {number} millis */
  #expectAnswer(millis) {
    this.#watchdog ||= setTimeout(() => this.#lose(), millis);
  }

  #lose() {
    const wasOpen = this.#isLive;
    this.#drop();
    // Chance spreads out the crowd that comes back after a restart.
    const pause =
      Math.min(200 * 2 ** this.#failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.reconnect(), pause);
    this.#listener.onLost(wasOpen);
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    this.#isLive = false;
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
