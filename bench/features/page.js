// The features that are timed in the page, in Chromium.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { millis, PATIENCE_MS, quantile } from "./client.js";
import { filled, playedOut } from "./games.js";
import { browser, report, server } from "./rig.js";

const PUZZLES = "crates/view/src/learn/puzzles.txt";
const REVIEWED_GAMES = 5;
const TIMED_STEPS = 6;

export async function myGames(player) {
  const page = await pageOf(player);
  await page.goto(server.url);
  await page.getByRole("link", { name: "My games" }).waitFor();
  report(
    "… opening My games in the page",
    await timeInPage(page, "#account-link", ".cards .picture"),
  );
  await page.close();
}

export async function projector({ host, id }) {
  const page = await pageOf(host);
  await page.goto(`${server.url}?r=${id}`, { waitUntil: "commit" });
  const drawnAt = await page.waitForFunction(
    () => document.querySelector(".projector .picture") && performance.now(),
  );
  report("… loading the host's page, with every board", await drawnAt.jsonValue());
  await page.close();
}

export async function importFile(file) {
  const page = await pageBefore("analyse", "classic", "");
  await timeInPage(page, "#go", ".verdict");
  await timeInPage(page, "[data-do=show_import]", "dialog[open]");
  const choose = async () => {
    await page.setInputFiles("[data-do=import_file]", file);
    await page.waitForFunction(() => document.querySelector(".square[value=k11] .mark"));
  };
  report("… importing it into the analysis board", await millis(choose));
  await page.close();
}

/** A link to a puzzle is proved before it is shown. */
export async function puzzle(grade) {
  const links = readFileSync(PUZZLES, "utf8").matchAll(new RegExp(`^${grade} gomoku\\.(.+)`, "gm"));
  const times = [];
  for (const [, game] of links) {
    const page = await pageWithLink(`#puzzle/gomoku.${game}`);
    times.push(await timeInPage(page, "#go", ".study-bar"));
    await page.close();
  }
  times.sort((a, b) => a - b);
  report("Opening a Gomoku puzzle of one / four moves: median", quantile(times, 0.5));
  report("… the slowest puzzle", times.at(-1));
}

export async function replay(board) {
  const page = await pageBefore("replay", board, filled(board));
  report(
    "Opening the replay of a full 6x6 / 19x19 game",
    await timeInPage(page, "#go", ".stepper"),
  );
  await reviewEnds(page);
  report("… a step back", await timeInPage(page, "[data-do=previous]", ".square:empty"));
  await page.close();
}

export async function picture(board) {
  const page = await pageBefore("analyse", board, filled(board));
  await timeInPage(page, "#go", ".stepper");
  report(
    "Opening Export on a full 6x6 / 19x19 game",
    await timeInPage(page, "[data-do=show_export]", "dialog[open]"),
  );
  const download = () =>
    Promise.all([
      page.waitForEvent("download"),
      timeInPage(page, "[data-do=download_picture]", "body"),
    ]);
  report("… downloading its picture", await millis(download));
  await page.close();
}

/** Whole games of Gomoku between two computers, whose threats give the review its work. */
export async function review(level) {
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
export async function analysisBoard(board, level) {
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

async function pageOf({ token }) {
  const page = await browser.newPage();
  await page.context().addCookies([{ name: "noughts", value: token, url: server.url }]);
  return page;
}

function pageBefore(screen, board, moves) {
  return pageWithLink(`#${screen}/${board}.x.${moves}`);
}

/** A first visit, with the link as `#go`. */
async function pageWithLink(href) {
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.waitForFunction(() => !window.earlyClicks);
  await page.evaluate(
    (href) => document.body.append(Object.assign(document.createElement("a"), { id: "go", href })),
    href,
  );
  return page;
}

/** From a click on one element to the frame in which another is there. */
function timeInPage(page, clicked, awaited) {
  const time = async ([clicked, awaited, patience]) => {
    const start = performance.now();
    document.querySelector(clicked).click();
    while (!document.querySelector(awaited)) {
      if (performance.now() - start > patience) throw new Error(`${awaited} did not appear.`);
      await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
  };
  return page.evaluate(time, [clicked, awaited, PATIENCE_MS]);
}
