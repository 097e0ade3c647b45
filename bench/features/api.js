// The features that are timed through the API.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Server } from "../../e2e/support/server.js";
import { Client, meanwhile, median, millis, PASSWORD, quantile, repeat } from "./client.js";
import { anyone, cpuMicros, database, fromProc, report, server } from "./rig.js";
import { Watcher } from "./watcher.js";

const CLIENTS = 64;
const FREEZES = 20;
/** Long enough for every table to have started before the first runs out. */
const MOVE_SECONDS = 3;

export async function signIns(count) {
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

/** Gives the player whose history it is. */
export async function history(count) {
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
  report("… downloading the data", await millis(() => player.call("GET", "api/v1/me/export")));
  const { games } = await player.json("GET", "api/v1/games");
  const remove = (_, number) => player.call("DELETE", `api/v1/games/${games[number].id}`);
  report("… deleting a game", await median(remove));
  return player;
}

export async function largeJobs(count) {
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
export async function frozenNode() {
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

export async function series(rounds) {
  const { step } = await anyone.table();
  await repeat(rounds * 11, 1, step);
  report("A move over HTTP after 100 / 1,000 rounds at one table", await median(step));
}

export async function spectators(count) {
  const { id, step } = await anyone.table();
  const sockets = await Promise.all(Array.from({ length: count }, () => Watcher.at(anyone, id)));
  const allHear = () => Promise.all(sockets.map((socket) => once(socket, "message")));
  report(
    "A move until all of 100 / 1,000 spectators have it",
    await median(() => Promise.all([allHear(), step()])),
  );
  for (const socket of sockets) socket.close();
}

/** Nobody moves, so the tables run out of time as close together as they were started. */
export async function clocks(count) {
  const [host, guest, tables] = [await anyone.guest(), await anyone.guest(), []];
  await repeat(count, CLIENTS, async () => {
    const { id } = await host.json("POST", "api/v1/tables", {
      clock: { move_seconds: MOVE_SECONDS },
    });
    tables.push(await Watcher.at(anyone, id));
  });
  const lateness = async (table) => {
    const { clock } = await table.until(({ status }) => status === "playing");
    const due = performance.now() + clock.left_ms[clock.running];
    await table.until(({ ending }) => ending === "time");
    table.close();
    return performance.now() - due;
  };
  const losses = Promise.all(tables.map(lateness));
  await repeat(count, CLIENTS, (_, number) => guest.act(tables[number].id, { type: "join" }));
  const times = (await losses).sort((a, b) => a - b);
  report(
    "100 / 1,000 clocks run out: from zero until the loss is told, median",
    quantile(times, 0.5),
  );
  report("… the latest", times.at(-1));
}

/** Gives the host and the id of a room in which every member has a round to play. */
export async function room(size) {
  const [host, pupils] = [await anyone.guest(), []];
  await repeat(size, CLIENTS, async () => pupils.push(await anyone.guest()));
  const { id, code } = await host.json("POST", "api/v1/rooms");
  const path = `api/v1/rooms/${id}`;
  const join = (_, number) => pupils[number].call("POST", "api/v1/rooms/join", { code });
  report("A room of 20 / 200: all join at once", await millis(() => repeat(size, size, join)));
  const start = async () => {
    await host.call("POST", `${path}/actions`, { type: "start" });
    while ((await host.json("GET", path)).boards.length < size / 2) await sleep(1);
  };
  report("… from Start until all are paired", await millis(start));
  report("… its QR code", await median(() => host.call("GET", `${path}/qr.svg`)));
  const results = () => host.call("GET", `${path}/results.csv`);
  assert.equal((await results()).trim().split("\n").length, size + 1);
  report("… its results", await median(results));
  return { host, id };
}

export async function gaList(count) {
  const user = await anyone.signUpForGa();
  await repeat(count, CLIENTS, () => user.call("POST", "ga/games"));
  report("`/ga`: listing 1,000 / 10,000 games", await median(() => user.call("GET", "ga/games")));
}

export async function updates() {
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
