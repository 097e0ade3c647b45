// A third argument names a folder, in which games are then kept.

import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";
import { FIELDS, mark } from "./rules.js";

/** @type {import("boardgame.io").Game<number[]>} */
const table = {
  name: "table",
  disableUndo: true,
  setup: () => Array(FIELDS).fill(0),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, ctx }, square) {
      const position = {
        get: (field) => G[field],
        set(field, value) {
          G[field] = value;
        },
      };
      return mark(position, ctx.turn - 1, square) ? undefined : INVALID_MOVE;
    },
  },
  endIf: ({ G }) => G[0] || undefined,
};

const dir = process.argv[4];
const db = dir ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [table], origins: false, db });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
// Nothing expires here, yet the store would read every file every two minutes.
db?.games.stopExpiredKeysInterval();
console.log(`Listening on http://127.0.0.1:${appServer.address().port}`);
