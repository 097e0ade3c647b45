// The features that are timed through the command line.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BINARY } from "../../e2e/support/server.js";
import { median, millis, quantile } from "./client.js";
import { shuffled } from "./games.js";
import { anyone, database, folder, report } from "./rig.js";
import { Watcher } from "./watcher.js";

const STARTER = ["node", "examples/bots/starter.mjs"];
const TIMED_REPLIES = 10;
/** Far apart, so that the engine finds nothing forced and uses its time. */
const GOMOCUP_OPENINGS = ["2,2", "12,3", "7,7", "3,11", "11,12"];

/** It throws unless the command succeeds. */
function run(command, input) {
  return execFileSync(BINARY, command, { input, maxBuffer: 1e9, stdio: "pipe" });
}

export async function backUpAndRestore() {
  const copies = mkdtempSync(join(folder, "copies-"));
  const [backup, restored] = [join(copies, "backup.db"), join(copies, "restored.db")];
  report("… `noughts backup`", await millis(() => run(["backup", "--database", database, backup])));
  report(
    "… `noughts restore`",
    await millis(() => run(["restore", "--database", restored, backup])),
  );
}

export async function analyse(lines) {
  const squares = "a1 a2 a3 b1 b2 b3 c1 c2 c3".split(" ");
  const position = (_, line) =>
    shuffled(squares)
      .slice(0, 1 + (line % 4))
      .join(" ");
  const input = Array.from({ length: lines }, position).join("\n");
  report(
    "`analyse` on 10,000 / 100,000 lines",
    await millis(() => run(["analyse", "--json"], input)),
  );
}

export async function dataSet(rows) {
  const row = () => `${shuffled([..."xxoobbbbb"])},false\n`;
  await timeFile("a data set of 10,000 / 100,000 rows", Array.from({ length: rows }, row).join(""));
}

/** Gives the file, which has a short main line and then nothing but variations. */
export function sgf(bytes) {
  const variation = "(;W[ii];B[jj];W[kk])";
  const text = `(;GM[4]SZ[15];B[hh]${variation.repeat(bytes / variation.length)})`;
  return timeFile("1.5 / 15 MB of SGF", text);
}

async function timeFile(label, text) {
  const file = join(folder, "input.txt");
  writeFileSync(file, text);
  const command = ["analyse", "--json", "--level", "beginner", "--file", file];
  report(`\`analyse --file\` on ${label}`, await median(() => run(command)));
  return file;
}

/** Each runs the starter program at a table of its own, and all are sent a move at the same time. */
export async function bots(count) {
  const [host, children, replies] = [await anyone.guest(), [], []];
  const seat = async () => {
    const { id, url } = await host.json("POST", "api/v1/tables", { board: "19x19k19" });
    const table = await Watcher.at(anyone, id);
    children.push(spawn(BINARY, ["bot", url, "--", ...STARTER], { stdio: "ignore" }));
    await table.until(({ turn }) => turn === "x");
    return table;
  };
  const exchange = async (table) => {
    const { legal, version, moves } = await table.until(({ turn }) => turn === "x");
    await host.act(table.id, { type: "move", square: legal[0], version });
    await table.until((it) => it.moves.length === moves.length + 2);
  };
  try {
    const began = performance.now();
    const tables = await Promise.all(Array.from({ length: count }, seat));
    await Promise.all(tables.map(exchange));
    report("3 / 30 bots start at once, until all have moved", performance.now() - began);
    for (let move = 0; move < TIMED_REPLIES; move++)
      replies.push(...(await Promise.all(tables.map((it) => millis(() => exchange(it))))));
    report(
      "… from a move until the bot's reply, median",
      quantile(
        replies.sort((a, b) => a - b),
        0.5,
      ),
    );
    for (const table of tables) table.close();
  } finally {
    await Promise.all(children.map((child) => child.kill() && once(child, "exit")));
  }
}

/** A new process for each game, as a tournament manager starts it. */
export async function gomocup(limit) {
  const [starts, turns] = [[], []];
  for (const square of GOMOCUP_OPENINGS) {
    const engine = spawn(BINARY, ["gomocup"], { stdio: ["pipe", "pipe", "inherit"] });
    const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
    const ask = async (command, answer) => {
      engine.stdin.write(`${command}\n`);
      let line;
      do line = (await lines.next()).value;
      while (/^(MESSAGE|DEBUG)/.test(line));
      assert.match(line, answer);
    };
    try {
      starts.push(await millis(() => ask("START 15", /^OK/)));
      turns.push(await millis(() => ask(`INFO timeout_turn ${limit}\nTURN ${square}`, /^\d+,\d+/)));
    } finally {
      engine.stdin.end("END\n");
    }
  }
  report("`gomocup`: the slowest start", Math.max(...starts));
  report("… the slowest move, with a limit of 50 / 500 ms", Math.max(...turns));
}
