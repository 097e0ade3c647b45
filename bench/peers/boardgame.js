import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { mark } from "./rules.js";

/** @type {import("boardgame.io").Game<import("./rules.js").Position>} */
const table = {
  name: "table",
  disableUndo: true,
  setup: () => ({ x: 0, o: 0, result: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark: ({ G, playerID }, square) =>
      mark(G, playerID === "0" ? "x" : "o", square) ? undefined : INVALID_MOVE,
  },
  endIf: ({ G }) => G.result || undefined,
};

const server = Server({ games: [table], origins: false });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`Listening on http://127.0.0.1:${appServer.address().port}`);
