import { Room, Server } from "@colyseus/core";
import { Encoder, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { mark } from "./rules.js";

const MOVE = 0;
const NEVER = 2 ** 31 - 1;

// The default buffer would be a third of a room's memory.
Encoder.BUFFER_SIZE = 1024;

const State = schema({ x: t.uint16(), o: t.uint16(), result: t.uint16() }, "State");

class Table extends Room {
  maxClients = 2;
  /** @type {"x" | "o"} */
  turn = "x";
  /** @type {{ x?: string, o?: string }} */
  seats = {};

  onCreate() {
    this.state = Object.assign(new State(), { x: 0, o: 0, result: 0 });
    // Each move is sent at once, in place of a timer's look at every room.
    this.patchRate = NEVER;
    this.onMessage(MOVE, (client, square) => {
      if (client.sessionId !== this.seats[this.turn]) return;
      if (!mark(this.state, this.turn, square)) return;
      this.turn = this.turn === "x" ? "o" : "x";
      this.broadcastPatch();
    });
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    this.seats[this.seats.x ? "o" : "x"] = client.sessionId;
  }
}

const transport = new WebSocketTransport({ pingInterval: 15_000 });
const server = new Server({ transport, greet: false });
server.define("table", Table);
await server.listen(0, "127.0.0.1");
console.log(`Listening on http://127.0.0.1:${transport.server.address().port}`);
