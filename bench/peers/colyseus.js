import { Room, Server } from "@colyseus/core";
import { Encoder, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { FIELDS, mark } from "./rules.js";

const MOVE = 0;
const NEVER = 2 ** 31 - 1;

// The default buffer would be a third of a room's memory.
Encoder.BUFFER_SIZE = 1024;

const NAMES = Array.from({ length: FIELDS }, (_, field) => `field${field}`);
const eachField = (value) => Object.fromEntries(NAMES.map((name) => [name, value()]));
const State = schema(eachField(t.uint16), "State");
const EMPTY = eachField(() => 0);

class Table extends Room {
  maxClients = 2;
  turn = 0;
  /** @type {string[]} X's session, and then O's */
  seats = [];

  onCreate() {
    const state = Object.assign(new State(), EMPTY);
    this.state = state;
    const position = {
      get: (field) => state[NAMES[field]],
      set(field, value) {
        state[NAMES[field]] = value;
      },
    };
    // Each move is sent at once, in place of a timer's look at every room.
    this.patchRate = NEVER;
    this.onMessage(MOVE, (client, square) => {
      if (client.sessionId !== this.seats[this.turn % 2]) return;
      if (!mark(position, this.turn, square)) return;
      this.turn++;
      this.broadcastPatch();
    });
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    this.seats.push(client.sessionId);
  }
}

const transport = new WebSocketTransport({ pingInterval: 15_000 });
const server = new Server({ transport, greet: false });
server.define("table", Table);
await server.listen(0, "127.0.0.1");
console.log(`Listening on http://127.0.0.1:${transport.server.address().port}`);
