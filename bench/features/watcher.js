import { once } from "node:events";
import { PATIENCE_MS } from "./client.js";

/** A spectator's socket, which keeps the latest table that it was sent. */
export class Watcher extends WebSocket {
  /** Returns once the table has arrived. */
  static async at({ base }, id) {
    const watcher = new Watcher(`${base.replace("http", "ws")}api/v1/tables/${id}/live`);
    watcher.id = id;
    watcher.addEventListener("message", ({ data }) => {
      watcher.latest = data;
    });
    await watcher.until(() => true);
    return watcher;
  }

  /** Gives the table as soon as it passes the test. */
  async until(test) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!this.latest || !test(JSON.parse(this.latest))) await once(this, "message", { signal });
    return JSON.parse(this.latest);
  }
}
