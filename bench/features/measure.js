// Times each feature at a large size and at ten times that. `cargo xtask bench features` runs it.

import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs, promisify } from "node:util";
import { chromium } from "@playwright/test";
import config from "../../e2e/playwright.config.js";
import { BINARY, Server } from "../../e2e/support/server.js";
import { Client, meanwhile, median, millis, PASSWORD, quantile, repeat } from "./client.js";

const CLIENTS = 64;
const FREEZES = 20;
const REVIEWED_GAMES = 5;
const TIMED_STEPS = 6;

const text = { type: "string" };
const { values: options } = parseArgs({
  options: { database: text, "database-pid": text, only: text },
});
if (Boolean(options.database) !== Boolean(options["database-pid"]))
  throw new Error("Give --database with --database-pid, so that PostgreSQL's CPU is counted.");

/** Each is given its scale, 1 or 10. */
const FEATURES = {
  "sign-ins": (scale) => signIns(20 * scale),
  history: (scale) => history(10_000 * scale),
  "large-jobs": (scale) => largeJobs(20_000 * scale),
  "frozen-node": (scale) => scale === 10 && options.database && frozenNode(),
  series: (scale) => series(100 * scale),
  spectators: (scale) => spectators(100 * scale),
  "ga-list": (scale) => gaList(1_000 * scale),
  analyse: (scale) => analyse(10_000 * scale),
  replay: (scale) => replay(scale === 1 ? "6x6k6" : "19x19k19"),
  review: (scale) => review(scale === 1 ? "medium" : "hard"),
  "analysis-board": async (scale) => {
    for (const board of ["gomoku", "ultimate"])
      await analysisBoard(board, scale === 1 ? "medium" : "hard");
  },
  updates: (scale) => scale === 10 && updates(),
};
const chosen = options.only?.split(",") ?? Object.keys(FEATURES);
if (!chosen.every((name) => name in FEATURES))
  throw new Error(`--only takes some of ${Object.keys(FEATURES)}`);

const folder = mkdtempSync(join(tmpdir(), "noughts-bench-"));
const database = options.database ?? join(folder, "noughts.db");
const server = new Server(database);
await server.start("--ga-api");
const anyone = new Client(server.url);
const browser = await chromium.launch(config.use.launchOptions);

/** Each label's figure at each size. */
const rows = new Map();

try {
  for (const scale of [1, 10]) for (const name of chosen) await FEATURES[name](scale);
  console.log("| Work | Usual | Ten times |\n|---|---|---|");
  for (const [label, figures] of rows)
    console.log(`| ${label} | ${figures[0]} | ${figures[1] ?? ""} |`);
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}

function report(label, figure, unit = "ms") {
  const cell = `${Number(figure.toPrecision(figure < 10 ? 2 : 3)).toLocaleString("en")} ${unit}`;
  console.error(`${label}: ${cell}`);
  rows.set(label, [...(rows.get(label) ?? []), cell]);
}

function fromProc(file, pid = server.pid) {
  return readFileSync(`/proc/${pid}/${file}`, "utf8");
}

/** Of the server, and of all PostgreSQL's processes. */
function cpuMicros() {
  const parent = options["database-pid"];
  const children = parent ? fromProc(`task/${parent}/children`, parent).split(" ") : [];
  // User and system time, of each and of its ended children, in ticks of 10 ms.
  const times = (pid) => fromProc("stat", pid).split(") ").at(-1).split(" ").slice(11, 15);
  const ticks = [server.pid, parent, ...children].filter(Boolean).flatMap(times);
  return ticks.reduce((sum, count) => sum + count * 10_000, 0);
}

async function signIns(count) {
  const [{ name }, { step }] = [await anyone.signUp(), await anyone.table()];
  const signIn = () => anyone.call("POST", "api/v1/sessions", { name, password: PASSWORD });
  report("One sign-in", await median(signIn));
  const others = await meanwhile(() => repeat(count, count, signIn), step);
  report("20 / 200 sign-ins at once: p99 of moves meanwhile", quantile(others, 0.99));
  report(
    "… the server's peak memory so far",
    fromProc("status").match(/VmHWM:\s*(\d+)/)[1] / 1000,
    "MB",
  );
}

async function history(count) {
  const player = await anyone.signUp();
  const save = (_, number) => player.save(number);
  const { id } = await save(0, 0);
  await repeat(count - 1, CLIENTS, (lane, number) => save(lane, number + 1));
  const { next, total } = await player.json("GET", "api/v1/games?status=finished");
  if (total < count / 2) throw new Error(`Only ${total} finished games were kept.`);

  report(
    "History of 10,000 / 100,000 games: first page and totals",
    await median(() => player.call("GET", "api/v1/games")),
  );
  report(
    "… a later page, filtered",
    await median(() => player.call("GET", `api/v1/games?status=finished&after=${next}`)),
  );
  report("… a look-up by ID", await median(() => player.call("GET", `api/v1/games/${id}`)));
  report("… saving one more", await median((lane, number) => save(lane, count + number)));
  report("… opening My games in the page", await openMyGames(player));
  report("… downloading the data", await millis(() => player.call("GET", "api/v1/me/export")));
  if (!options.database) {
    const backup = ["backup", "--database", database, join(folder, `${count}.db`)];
    report("… `noughts backup`", await millis(() => promisify(execFile)(BINARY, backup)));
  }
}

async function largeJobs(count) {
  let player = await anyone.guest();
  await repeat(count, CLIENTS, (_, number) => player.save(number));
  const { step } = await anyone.table();
  const besidePlay = async (label, job) => {
    const moves = await meanwhile(async () => report(label, await millis(job)), step);
    report(`${label}: the slowest move meanwhile`, moves.at(-1));
  };
  await besidePlay("Merging 20,000 / 200,000 games", async () => {
    player = await player.signUp();
  });
  const { total } = await player.json("GET", "api/v1/games");
  if (total !== count) throw new Error(`${total} of ${count} games were merged.`);
  // Another process, or this one would be too busy to time the moves.
  const curl = ["-fsS", "--noproxy", "*", "-o/dev/null", "--oauth2-bearer", player.token];
  await besidePlay("Listing them", () =>
    promisify(execFile)("curl", [...curl, `${server.url}api/v1/me/export`]),
  );
  await besidePlay("Deleting them", () => player.call("DELETE", "api/v1/me"));
}

/** Of so many freezes, some catch it in the middle of a transaction. */
async function frozenNode() {
  const other = new Server(database);
  await other.start();
  const [{ step }, lanes] = [await anyone.table(), []];
  while (lanes.length < CLIENTS) lanes.push(await new Client(other.url).table());
  const freezeOften = async () => {
    for (let freeze = 0; freeze < FREEZES; freeze++) {
      await sleep(200);
      process.kill(other.pid, "SIGSTOP");
      await sleep(500);
      process.kill(other.pid, "SIGCONT");
    }
  };
  const freezes = freezeOften();
  const probes = [step, ...lanes.map((lane) => lane.step)];
  const [moves] = await Promise.all(probes.map((probe) => meanwhile(() => freezes, probe)));
  report("The slowest move while another node is frozen under load", moves.at(-1));
  await other.stop();
}

async function openMyGames({ token }) {
  const page = await browser.newPage();
  await page.context().addCookies([{ name: "noughts", value: token, url: server.url }]);
  await page.goto(server.url);
  await page.getByRole("link", { name: "My games" }).waitFor();
  const time = await timeInPage(page, "#account-link", ".cards .picture");
  await page.close();
  return time;
}

/** From a click on one element to the frame in which another is there. */
function timeInPage(page, clicked, awaited) {
  const time = async ([clicked, awaited]) => {
    const start = performance.now();
    document.querySelector(clicked).click();
    while (!document.querySelector(awaited)) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  };
  return page.evaluate(time, [clicked, awaited]);
}

async function series(rounds) {
  const { step } = await anyone.table();
  await repeat(rounds * 11, 1, step);
  report("A move over HTTP after 100 / 1,000 rounds at one table", await median(step));
}

async function spectators(count) {
  const { id, step } = await anyone.table();
  const address = `${server.url.replace("http", "ws")}api/v1/tables/${id}/live`;
  const sockets = Array.from({ length: count }, () => new WebSocket(address));
  const allHear = () => Promise.all(sockets.map((socket) => once(socket, "message")));
  await allHear();
  report(
    "A move until all of 100 / 1,000 spectators have it",
    await median(() => Promise.all([allHear(), step()])),
  );
  for (const socket of sockets) socket.close();
}

async function gaList(count) {
  const user = await anyone.signUpForGa();
  await repeat(count, CLIENTS, () => user.call("POST", "ga/games"));
  report("`/ga`: listing 1,000 / 10,000 games", await median(() => user.call("GET", "ga/games")));
}

async function analyse(lines) {
  const squares = "a1 a2 a3 b1 b2 b3 c1 c2 c3".split(" ");
  const position = (_, line) =>
    shuffled(squares)
      .slice(0, 1 + (line % 4))
      .join(" ");
  const input = Array.from({ length: lines }, position).join("\n");
  const run = () => execFileSync(BINARY, ["analyse", "--json"], { input, maxBuffer: 1e9 });
  report("`analyse` on 10,000 / 100,000 lines", await millis(run));
}

function analysis(board, moves, ...settings) {
  const command = ["analyse", "--json", "--board", board, ...settings, moves || "-"];
  return JSON.parse(execFileSync(BINARY, command));
}

/** A page with a link to a screen of the game, as `#go`. */
async function pageBefore(screen, board, moves) {
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.waitForFunction(() => !window.earlyClicks);
  await page.evaluate(
    (href) => document.body.append(Object.assign(document.createElement("a"), { id: "go", href })),
    `#${screen}/${board}.x.${moves}`,
  );
  return page;
}

/** A board filled at random. Its line is as long as its side, so nobody wins early. */
async function replay(board) {
  const squares = analysis(board, "", "--level", "easy").legal;
  let moves;
  while (!moves) {
    try {
      const attempt = shuffled(squares).join("");
      analysis(board, attempt, "--level", "easy");
      moves = attempt;
    } catch {
      // Somebody won on the way after all.
    }
  }
  const page = await pageBefore("replay", board, moves);
  report(
    "Opening the replay of a full 6x6 / 19x19 game",
    await timeInPage(page, "#go", ".stepper"),
  );
  await reviewEnds(page);
  report("… a step back", await timeInPage(page, "[data-do=previous]", ".square:empty"));
  await page.close();
}

/** The moves of a whole game between two computers. */
function playedOut(board, level, game) {
  const moves = [];
  const next = () => {
    const seed = `${game * 1000 + moves.length}`;
    return analysis(board, moves.join(""), "--level", level, "--seed", seed).move;
  };
  for (let move = next(); move; move = next()) moves.push(move);
  return moves;
}

/** Whole games of Gomoku between two computers, whose threats give the review its work. */
async function review(level) {
  const [lengths, times] = [[], []];
  for (let game = 0; game < REVIEWED_GAMES; game++) {
    const moves = playedOut("gomoku", level, game);
    const page = await pageBefore("replay", "gomoku", moves.join(""));
    const openAndReview = () => timeInPage(page, "#go", ".stepper").then(() => reviewEnds(page));
    times.push(await millis(openAndReview));
    lengths.push(moves.length);
    await page.close();
  }
  for (const list of [lengths, times]) list.sort((a, b) => a - b);
  report("Opening and reviewing Gomoku between Mediums / Hards: median", quantile(times, 0.5));
  report("… the slowest", times.at(-1));
  report("… their median length", quantile(lengths, 0.5), "moves");
}

/** Each game opens halfway through, in a page that has fetched none of the analysis board yet. */
async function analysisBoard(board, level) {
  const [openings, graphs, steps] = [[], [], []];
  for (let game = 0; game < REVIEWED_GAMES; game++) {
    const moves = playedOut(board, level, game);
    const halfway = moves.length >> 1;
    const page = await pageBefore("analyse", board, `${moves.join("")}/${halfway}`);
    const openAndAssess = async () => {
      openings.push(await timeInPage(page, "#go", ".verdict"));
      await page.waitForFunction(() => document.querySelector(".graph[aria-busy=false]"));
    };
    graphs.push(await millis(openAndAssess));
    for (let step = 0; step < Math.min(halfway, TIMED_STEPS); step++) {
      steps.push(await timeInPage(page, "[data-do=previous]", ".verdict"));
      // Every other step then interrupts a deeper search.
      if (step % 2 === 0) await sleep(500);
    }
    await page.close();
  }
  for (const [label, times] of [
    ["first evaluation after a step", steps],
    ["first evaluation, with loading the screen", openings],
    ["whole graph, with loading the screen", graphs],
  ]) {
    times.sort((a, b) => a - b);
    const name = `Analysing ${board} between Mediums / Hards: ${label}`;
    report(`${name}, median`, quantile(times, 0.5));
    report(`${name}, slowest`, times.at(-1));
  }
}

function reviewEnds(page) {
  return page.waitForFunction(() => !document.body.textContent.includes("Looking for mistakes"));
}

async function updates() {
  const user = await anyone.signUpForGa();
  const lanes = [];
  while (lanes.length < CLIENTS)
    lanes.push({ ...(await anyone.table()), game: (await user.json("POST", "ga/games")).game });
  const update = (lane, number) =>
    user.call("PATCH", `ga/games/${lanes[lane].game.id}`, {
      game: { cell: { index: number % 9, value: `${number}` } },
    });
  await underLoad("`/ga` updates", update);
  await underLoad("Native moves over HTTP", (lane) => lanes[lane].step());
}

async function underLoad(label, work) {
  const count = 40_000;
  const [began, cpuBefore] = [performance.now(), cpuMicros()];
  const times = await repeat(count, CLIENTS, work);
  report(
    `${label} from ${CLIENTS} clients`,
    (count * 1000) / (performance.now() - began),
    "a second",
  );
  report(`${label}: p99`, quantile(times, 0.99));
  report(`${label}: CPU for each, with the database's`, (cpuMicros() - cpuBefore) / count, "µs");
}

function shuffled(items) {
  const keyed = items.map((item) => [Math.random(), item]);
  return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
}
