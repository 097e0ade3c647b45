// A whole room, played by real pages in Chromium. `cargo xtask bench class` runs it.

import assert from "node:assert/strict";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../../e2e/playwright.config.js";
import { Server } from "../../e2e/support/server.js";
import { lossyLink } from "./lossy-link.js";

const [PUPILS, ON_THE_LOSSY_LINK, MINUTES] = [30, 10, 2];
const PATIENCE_MS = (MINUTES + 4) * 60_000;

using folder = mkdtempDisposableSync(join(tmpdir(), "noughts-bench-"));
const server = new Server(join(folder.path, "noughts.db"));
server.hasLimits = true;
await server.start();
const link = await lossyLink(server.port);
const browser = await chromium.launch(config.use.launchOptions);
const faults = [];
try {
  const host = await newPage({ width: 1280, height: 720 });
  const pupils = [];
  while (pupils.length < PUPILS) pupils.push(await newPage({ width: 360, height: 640 }));
  await host.goto(`${server.url}#rooms`);
  await host
    .locator("[name=minutes]:checked")
    .evaluate((it, minutes) => it.setAttribute("value", minutes), MINUTES);

  const began = performance.now();
  const seconds = () => `${((performance.now() - began) / 1000).toFixed(0)} s`;
  await host.click("[data-do=host_room] button");
  const code = (await host.textContent(".code")).trim();
  await Promise.all(
    pupils.map((page, index) =>
      enter(page, index < ON_THE_LOSSY_LINK ? link.url : server.url, code),
    ),
  );
  await host.click("[data-do=start]");
  const playing = pupils.map((page) => page.evaluate(playUntilThePodium));
  await Promise.all(pupils.map((page) => page.waitForSelector(".timed")));
  console.log("| A class | Measured |\n|---|---|");
  console.log(`| From "Host a room" until all ${PUPILS} have a board | ${seconds()} |`);

  const seen = await Promise.all(playing);
  const room = await host.evaluate(async () =>
    (await fetch(`api/v1/rooms/${location.search.slice(3)}`)).json(),
  );
  assert.equal(room.members.length, PUPILS);
  const counted = seen.map(({ name }) => room.members.find((it) => it.name === name));
  const histories = await Promise.all(pupils.map((page) => page.evaluate(totalsOfHistory)));
  const tally = ({ wins, draws, losses }) => [wins, draws, losses];
  const differing = counted.filter(
    (it, index) => String(tally(it)) !== String(tally(histories[index])),
  );
  const rounds = counted.map((it) => it.wins + it.draws + it.losses);
  for (const [label, part] of [
    ["good link", (all) => all.slice(ON_THE_LOSSY_LINK)],
    ["lossy link", (all) => all.slice(0, ON_THE_LOSSY_LINK)],
  ]) {
    console.log(
      `| Rounds for each pupil on the ${label} | ${Math.min(...part(rounds))} to ${Math.max(...part(rounds))} |`,
    );
    console.log(
      `| … lost on time | ${sum(part(seen).map((it) => it.flags))} of ${sum(part(rounds))} |`,
    );
  }
  console.log(`| Connections that the link cut | ${link.cuts} |`);
  assert.deepEqual(differing, [], "standings differ from histories");
  assert.deepEqual(faults, []);
} finally {
  await browser.close();
  await server.stop();
}

function sum(numbers) {
  return numbers.reduce((total, it) => total + it, 0);
}

async function newPage(viewport) {
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(String(error)));
  return page;
}

/** As a pupil would, it asks again for a page that did not come. */
async function enter(page, url, code) {
  const opened = () =>
    page.goto(`${url}#rooms`).then(() => page.waitForSelector("[name=code]", { timeout: 20_000 }));
  while (!(await opened().catch(() => false))) await page.goto("about:blank").catch(() => {});
  await page.fill("[name=code]", code.toLowerCase());
  await page.keyboard.press("Enter");
  await page.waitForSelector(".lobby");
}

/** Runs in the page, and taps a free square about a second into each turn. */
async function playUntilThePodium() {
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";
  let [flags, wasFlagged] = [0, false];
  while (!document.querySelector(".podium")) {
    await new Promise((resolve) => setTimeout(resolve, 1000 + Math.random() * 500));
    const isFlagged = text(".caption") === "You ran out of time.";
    flags += Number(isFlagged && !wasFlagged);
    wasFlagged = isFlagged;
    const free = document.querySelectorAll(".square[aria-label$=empty]");
    if (text(".message").includes("Your turn"))
      free[Math.floor(Math.random() * free.length)].click();
  }
  return { name: text(".lobby > h2 bdi"), flags };
}

async function totalsOfHistory() {
  for (;;) {
    const history = await fetch("api/v1/games")
      .then((it) => it.json())
      .catch(() => null);
    if (history) return history.totals;
  }
}
