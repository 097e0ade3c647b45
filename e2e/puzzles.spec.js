import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { answer, entry, solveByHints, tickOf } from "./support/learn.js";
import { expectTextToFit, usePseudoLanguage } from "./support/pseudo-language.js";
import { BINARY } from "./support/server.js";

/** X forks on a2 or a3. */
const FORK = "#puzzle/classic.x.a1b1b2c3/2";
const GIVEN = { a1: "X", b1: "O", b2: "X", c3: "O" };

test("every move that wins as quickly is accepted", async ({ visitor: game, server }) => {
  await game.open(server.url + FORK);
  for (const square of ["a2", "a3"]) {
    await expect(game.message).toHaveText("X Win in 2 moves");
    await answer(game, square);
    await expect(game.message).toHaveText("X Win in 1 move");
    await solveByHints(game);
    await expect(game.message).toHaveText("Solved!");
    await game.button("Play again").click();
  }
});

test("a wrong move is shown its refutation until it is taken back", async ({
  visitor: game,
  server,
}) => {
  await game.open(server.url + FORK);
  await answer(game, "c1");
  await expect(game.caption).toHaveText("They answer c1 with a3, and you can’t win in time.");
  await game.expectMarks({ ...GIVEN, c1: "X", a3: "O" });
  await game.button("Try again").click();
  await game.expectMarks(GIVEN);
});

test("a slower win is told so", async ({ visitor: game, server }) => {
  await game.open(`${server.url}#puzzle/classic.x.a1b1b2a2/1`);
  await answer(game, "c1");
  await expect(game.message).toHaveText("Nearly!");
  await expect(game.caption).toHaveText("That wins too, but there is a quicker way.");
});

test("a reload keeps the moves, even one that has no reply yet", async ({
  visitor: game,
  server,
  page,
}) => {
  await game.open(server.url + FORK);
  await answer(game, "a2");
  await game.reload();
  await expect(game.message).toHaveText("X Win in 1 move");
  const marks = await game.marks();
  await game.reload();
  await game.expectMarks(marks);
  await game.link("Lessons and puzzles").click();
  await expect(entry(game, "Puzzle of the day")).toBeVisible();
  await page.goBack();
  await game.expectMarks(marks);
});

for (const board of ["Classic", "Vanishing", "Ultimate", "Gomoku"]) {
  test(`a hard ${board} puzzle is solved, ticked and followed by the next`, async ({
    visitor: game,
    server,
    page,
  }) => {
    test.slow();
    await game.open(`${server.url}#learn`);
    await entry(game, `${board} Hard`).click();
    await expect(game.heading(`${board} · Hard · 1`)).toBeVisible();
    await solveByHints(game);
    await game.button("Next puzzle").click();
    await expect(game.heading(`${board} · Hard · 2`)).toBeVisible();
    await game.link("Lessons and puzzles").click();
    await expect(entry(game, `${board} Hard`)).toContainText("Done: 1 of");
    await game.link(board).click();
    await expect(page.getByRole("img", { name: "Done" })).toHaveCount(1);
  });
}

test("the puzzle of the day goes by the date, and its link lasts", async ({ browser, server }) => {
  test.slow();
  const openAt = async (timezoneId, time) => {
    const game = new Game(await browser.newPage({ timezoneId }));
    await game.page.clock.setFixedTime(time);
    await game.open(`${server.url}#puzzle`);
    await game.button("Share a link").click();
    return { game, link: await game.takeLink() };
  };
  const early = await openAt("Asia/Tokyo", "2030-05-06T00:10+09:00");
  const late = await openAt("America/Lima", "2030-05-06T23:50-05:00");
  const next = await openAt("America/Lima", "2030-05-07T00:10-05:00");
  expect(late.link).toBe(early.link);
  expect(next.link).not.toBe(early.link);
  await next.game.page.goto(`${early.link}).`);
  await next.game.expectMarks(await early.game.marks());

  await solveByHints(late.game);
  await late.game.button("Lessons and puzzles").click();
  await expect(tickOf(late.game, "Puzzle of the day")).toBeVisible();
  for (const { game } of [early, late, next]) await game.page.close();
});

test("a link that is damaged, or holds no forced win, says so", async ({ game, server, page }) => {
  for (const [link, reason] of [
    ["classic.x.a1b1b2", "This link does not hold a puzzle."],
    ["classic.x.a1b2/3", "no forced win in 3 moves."],
    ["classic.x.a1a1/2", "This link does not hold a puzzle."],
  ]) {
    await page.goto(`${server.url}#puzzle/${link}`);
    await expect(page.getByText(reason)).toBeVisible();
  }
  await page.goto(`${server.url}#puzzle/5x5k4.o.b3a1c3a5/4`);
  await expect(game.message).toHaveText("O Win in 2 moves");
});

test("puzzles work in the exported file", async ({ visitor: game, folder }) => {
  const file = join(folder, "game.html");
  execFileSync(BINARY, ["export", file]);
  await game.open(`${pathToFileURL(file).href}#learn`);
  await entry(game, "Classic Easy").click();
  await solveByHints(game);
  await expect(game.message).toHaveText("Solved!");
});

test("puzzles are accessible, and fit a phone in any language", async ({
  visitor: game,
  server,
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "dark" });
  await usePseudoLanguage(page);
  const check = async (awaited) => {
    await expectTextToFit(page, awaited);
    await expectAccessible(page, awaited);
  };
  await game.open(`${server.url}#learn/puzzles/vanishing`);
  await check(".puzzles");
  await page.goto(server.url + FORK);
  await check("[data-mover]");
  await page.locator(".square[value=c1]").press("Enter");
  await check("[data-do=take_back]");
  await expect(page.locator("[data-do=take_back]")).toBeInViewport({ ratio: 1 });
  await page.locator("[data-do=share]").click();
  await check("dialog[open]");
});
