// noughts bot LINK -- node starter.mjs
import { createInterface } from "node:readline";

/**
 * Plays b2 if it can, and otherwise anywhere. Put your own ideas here.
 * @param {{legal: string[]}} table
 */
function choose({ legal }) {
  return legal.includes("b2") ? "b2" : legal[Math.floor(Math.random() * legal.length)];
}

for await (const line of createInterface(process.stdin)) {
  console.log(choose(JSON.parse(line)));
}
