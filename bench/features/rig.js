// The server, the browser and the table of figures that all the measurements share.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import config from "../../e2e/playwright.config.js";
import { Server } from "../../e2e/support/server.js";
import { Client } from "./client.js";

const text = { type: "string" };
export const { values: options } = parseArgs({
  options: { database: text, "database-pid": text, only: text },
});
if (Boolean(options.database) !== Boolean(options["database-pid"]))
  throw new Error("Give --database with --database-pid, so that PostgreSQL's CPU is counted.");

export const folder = mkdtempSync(join(tmpdir(), "noughts-bench-"));
export const database = options.database ?? join(folder, "noughts.db");
export const server = new Server(database);
/** Both are there while `withRig` runs. */
export let anyone, browser;

/** Each label's figure at each size. */
const rows = new Map();

export async function withRig(measure) {
  try {
    await server.start("--ga-api");
    anyone = new Client(server.url);
    browser = await chromium.launch(config.use.launchOptions);
    await measure();
    console.log("| Work | First size | Second size |\n|---|---|---|");
    for (const [label, figures] of rows)
      console.log(`| ${label} | ${figures[0]} | ${figures[1] ?? ""} |`);
  } finally {
    await browser?.close();
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

export function report(label, figure, unit = "ms") {
  const cell = `${Number(figure.toPrecision(figure < 10 ? 2 : 3)).toLocaleString("en")} ${unit}`;
  console.error(`${label}: ${cell}`);
  rows.set(label, [...(rows.get(label) ?? []), cell]);
}

export function fromProc(file, pid = server.pid) {
  return readFileSync(`/proc/${pid}/${file}`, "utf8");
}

/** Of the server, and of all PostgreSQL's processes. */
export function cpuMicros() {
  const parent = options["database-pid"];
  const children = parent ? fromProc(`task/${parent}/children`, parent).split(" ") : [];
  // User and system time, of each and of its ended children, in ticks of 10 ms.
  const times = (pid) => fromProc("stat", pid).split(") ").at(-1).split(" ").slice(11, 15);
  const ticks = [server.pid, parent, ...children].filter(Boolean).flatMap(times);
  return ticks.reduce((sum, count) => sum + count * 10_000, 0);
}
