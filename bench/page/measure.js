// Times the page in Chromium. `cargo xtask bench page` runs it.

import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../../e2e/playwright.config.js";
import { ReverseProxy } from "../../e2e/support/proxy.js";
import { BINARY, Server } from "../../e2e/support/server.js";

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const LANGUAGES = ["en", "es", "fr", "de", "pt", "uk", "ar", "hi", "zh", "ja"];
const CPU_THROTTLE = 4;
const TOUR = [
  ...["computer", "level", "two_players", "show_settings", "close_dialog", "show_player"],
  ...["swap_symbols", "close_dialog", "move", "undo", "move", "play_again", "toggle_mute"],
  ...["show_boards", "board", "computer", "two_players"],
].map((command) => `[data-do=${command}]`);
const VISITS = 7;
const SEARCH_NODES = 1_000_000;
/** As in the engine’s `budget.rs`. */
const NODES_PER_CLOCK_READING = 512;

using folder = mkdtempDisposableSync(join(tmpdir(), "noughts-bench-"));
const server = new Server(join(folder.path, "noughts.db"));
await server.start();
const browser = await chromium.launch(config.use.launchOptions);
try {
  console.log("| Page | Measured |\n|---|---|");
  const sizes = [];
  for (const locale of LANGUAGES) sizes.push([await firstVisitBytes(locale), locale]);
  const kilobytes = ([bytes, locale]) => `${(bytes / 1000).toFixed(1)} KB (${locale})`;
  row("First visit, all that is sent", kilobytes(sizes[0]));
  row("… in the largest language", kilobytes(sizes.sort((a, b) => b[0] - a[0])[0]));
  const visits = [];
  while (visits.length < VISITS) visits.push(await firstMarkMillis());
  row("First visit, until a click shows its mark", spread(visits));
  for (const [board, moves] of [
    ["classic", 90],
    ["ultimate", 120],
    ["19x19k19", 361],
  ]) {
    row(`Script for a click, ${board}`, spread(await clickMillis(board, moves)));
  }
  row("Script for a click, other controls", spread(await controlMillis()));
  for (const [board, moves] of [
    ["gomoku", "h8 i9 h9 h7"],
    ["ultimate", "e5 e4"],
    ["7x7k5", "d4 c3"],
  ]) {
    row(`Search speed against native, ${board}`, `${await searchSpeedPercent(board, moves)}%`);
  }
} finally {
  await browser.close();
  await server.stop();
}

function row(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

function spread(millis) {
  const sorted = millis.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.floor((sorted.length - 1) * share)].toFixed(1);
  return `median ${at(0.5)} ms, p95 ${at(0.95)}, worst ${at(1)}`;
}

async function newVisitor({ isThrottled, locale }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale });
  const devtools = await page.context().newCDPSession(page);
  if (isThrottled) await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_THROTTLE });
  return { page, devtools };
}

async function firstVisitBytes(locale) {
  const proxy = new ReverseProxy();
  await proxy.start(server);
  const { page } = await newVisitor({ isThrottled: false, locale });
  await page.goto(proxy.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForLoadState("networkidle");
  await page.close();
  proxy.stop();
  return proxy.bytesSent;
}

/** The click is made as soon as the board exists, and the clock stops in the frame of its mark. */
async function firstMarkMillis() {
  const { page, devtools } = await newVisitor({ isThrottled: true });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await page.addInitScript(() => {
    window.firstMark = new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!window.hasClicked) document.querySelector(".square[value=b2]")?.click();
        window.hasClicked = document.querySelector(".square[value=b2]") !== null;
        if (!document.querySelector(".square .mark")) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now()));
      }).observe(document, { childList: true, subtree: true });
    });
  });
  await page.goto(server.url, { waitUntil: "commit" });
  const millis = await page.evaluate(() => window.firstMark);
  await page.close();
  return millis;
}

/** Real clicks on scattered squares, from the first listener's start to the last one's end. */
async function clickMillis(board, count) {
  const { page } = await newVisitor({ isThrottled: true });
  await page.goto(`${server.url}#replay/${board}.x.`);
  await page.getByRole("button", { name: "Resume" }).click();
  await page.locator("[data-mover]").waitFor();
  await page.evaluate(() => {
    window.times = [];
    let start;
    addEventListener("click", () => (start = performance.now()), { capture: true });
    addEventListener(
      "click",
      ({ target }) => target.matches(".square") && window.times.push(performance.now() - start),
    );
  });
  for (let move = 0; move < count; move++) {
    const { x, y, width } = await page.evaluate((move) => {
      if (!document.querySelector("[data-mover]"))
        document.querySelector("[data-do=play_again]").click();
      const free = document.querySelectorAll(".square:empty:not(.shut)");
      return free[(move * 7919) % free.length].getBoundingClientRect().toJSON();
    }, move);
    await page.mouse.click(x + width / 2, y + width / 2);
  }
  const times = await page.evaluate(() => window.times);
  await page.close();
  if (times.length !== count) throw new Error(`${times.length} of ${count} clicks hit a square.`);
  return times;
}

/** A first visit's tour of the other controls. Work that waits for a download is counted too. */
async function controlMillis() {
  const { page, devtools } = await newVisitor({ isThrottled: true });
  await page.goto(server.url);
  await page.waitForFunction(() => !window.earlyClicks);
  await devtools.send("Performance.enable");
  const scriptMillis = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ScriptDuration").value;
  };
  const times = [];
  for (const control of TOUR) {
    await page.waitForTimeout(600);
    const { x, y, width, height } = await page.locator(control).last().boundingBox();
    const before = await scriptMillis();
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.waitForTimeout(300);
    times.push((await scriptMillis()) - before);
  }
  await page.close();
  return times;
}

/** Both do the same search: the wasm's clock is made to count nodes, as `--nodes` does. */
async function searchSpeedPercent(board, moves) {
  const { page } = await newVisitor({ isThrottled: false });
  await page.goto(server.url);
  // The served bindings are bundled, and have lost their names.
  await page.route("**/bindings.js", (route) =>
    route.fulfill({ path: "crates/noughts/web/wasm/search.js" }),
  );
  const inBrowser = () =>
    page.evaluate(
      async ([game, nodes, nodesPerReading]) => {
        const wasm = `${document.body.dataset.assets}search_bg.wasm`;
        const engine = await import("./bindings.js");
        await engine.default({ module_or_path: wasm });
        let readings = 0;
        performance.now = () => nodesPerReading * readings++;
        const start = Date.now();
        engine.choose(game, "best", nodes, 1n);
        return Date.now() - start;
      },
      [`${board}.x.${moves}`, SEARCH_NODES, NODES_PER_CLOCK_READING],
    );
  const natively = () => {
    const start = Date.now();
    execFileSync(BINARY, [
      "analyse",
      "--board",
      board,
      "--nodes",
      `${SEARCH_NODES}`,
      "--seed",
      "1",
      moves,
    ]);
    return Date.now() - start;
  };
  const rounds = [];
  while (rounds.length < 3) rounds.push([natively(), await inBrowser()]);
  await page.close();
  const best = (column) => Math.min(...rounds.map((round) => round[column]));
  return Math.round((100 * best(0)) / best(1));
}
