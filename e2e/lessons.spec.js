import { openAccount, PASSWORD, signIn, signOut, signUp } from "./support/account.js";
import { expectAccessible } from "./support/axe.js";
import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";
import { answer, entry, expectThreats, solveByHints, tickOf } from "./support/learn.js";
import { expectTextToFit, usePseudoLanguage } from "./support/pseudo-language.js";

async function finishBlock(game) {
  await entry(game, "Block").click();
  for (const [step, square] of ["c1", "c2", "c1"].entries()) {
    if (step > 0) await game.button("Next").click();
    await answer(game, square);
  }
  await expect(game.message).toHaveText("Lesson done!");
}

test("a lesson is done by playing, is ticked, and leads to the next", async ({ game, page }) => {
  await game.link("Learn").click();
  await expect(page.getByRole("img", { name: "Done" })).toHaveCount(0);
  await finishBlock(game);
  await expect(page.locator(".confetti")).toBeAttached();
  await game.button("Next lesson").click();
  await expect(game.heading("Fork")).toBeVisible();
  await page.goBack();
  await expect(game.message).toHaveText("Lesson done!");
  await page.goBack();
  await expect(tickOf(game, "Block")).toBeVisible();
  await expect(page.getByRole("img", { name: "Done" })).toHaveCount(1);
  await game.link("Back to the game").click();
  await game.expectMarks({});
});

test("a wrong move is shown its consequence, and is taken back with a hint", async ({
  visitor: game,
  server,
}) => {
  await game.open(`${server.url}#learn/block`);
  await answer(game, "c1");
  await game.button("Next").click();
  await expectThreats(game);
  await expect(game.page.locator(".hinted")).toHaveCount(0);
  await answer(game, "a1");
  await game.expectMarks({ a1: "X", b2: "X", c1: "O", c2: "O", c3: "O" });
  await expect(game.caption).toHaveText("That lets the other side win.");
  await game.expectMarks({ b2: "X", c1: "O", c3: "O" });
  await expect(game.square("c2")).toHaveClass(/hinted/);
});

test("a right answer that is not the hinted one is accepted", async ({ visitor: game, server }) => {
  await game.open(`${server.url}#learn/threes`);
  const hinted = await game.page.locator(".hinted").getAttribute("value");
  await answer(game, hinted === "b4" ? "f4" : "b4");
  await expect(game.caption).toHaveText("They could block only one. Now win!");
});

test("a double tap makes one move, and skips no step", async ({ visitor: game, server }) => {
  await game.open(`${server.url}#learn/win`);
  await game.square("c1").dblclick();
  await game.button("Next").dblclick();
  await expect(game.page.getByRole("img", { name: "Done: 1 of 4" })).toBeVisible();
  await game.reload();
  await game.expectMarks({ a1: "O", b1: "X", b3: "X", c2: "O" });
});

test("on Ultimate, a move that points elsewhere says where", async ({ visitor: game, server }) => {
  await game.open(`${server.url}#learn/sending`);
  await answer(game, "f6");
  await expect(game.caption).toHaveText("That square points at the bottom right board.");
  await answer(game, "d4");
  await expect(game.caption).toHaveText("Next move: the top left board.");
});

for (const lesson of ["fork", "never-lose", "sending", "threes"]) {
  test(`the hints lead through ${lesson} by keyboard`, async ({ visitor: game, server, page }) => {
    test.slow();
    await game.open(`${server.url}#learn/${lesson}`);
    await solveByHints(game);
    while (await game.button("Next").isVisible()) {
      await game.button("Next").press("Enter");
      await solveByHints(game);
    }
    await expect(page.locator(".confetti")).toBeAttached();
  });
}

test("ticks go with a new account, are nobody else's, and end with it", async ({ game, page }) => {
  test.slow();
  const expectTicks = async (count) => {
    await game.link("Learn").click();
    await expect(entry(game, "Block")).toBeVisible();
    await expect(page.getByRole("img", { name: "Done" })).toHaveCount(count);
  };
  await expectTicks(0);
  await finishBlock(game);
  await signUp(game, "Ada");
  await expectTicks(1);
  await signOut(game);
  await expectTicks(0);
  await signIn(game, "Ada");
  await expectTicks(1);

  await openAccount(game);
  const form = page.locator("[data-do=delete_account]");
  await page.locator("details", { has: form }).locator("summary").click();
  await form.locator("[type=password]").fill(PASSWORD);
  await form.locator("[type=password]").press("Enter");
  await expect(game.board).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("learnt");
});

test("damaged ticks are no obstacle, and another tab's appear", async ({ game, page, newTab }) => {
  await page.evaluate(() => localStorage.setItem("noughts.learnt", "{"));
  await game.link("Learn").click();
  await finishBlock(await newTab(page.url()));
  await expect(tickOf(game, "Block")).toBeVisible();
});

test("a link to no lesson says so", async ({ visitor, server, page }) => {
  await visitor.open(`${server.url}#learn/frok`);
  await expect(page.getByText("There is no lesson at this link.")).toBeVisible();
});

test("the hub and a lesson are accessible, and fit a phone in any language", async ({
  visitor: game,
  server,
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await usePseudoLanguage(page);
  const check = async (awaited) => {
    await expectTextToFit(page, awaited);
    await expectAccessible(page, awaited);
  };
  await game.open(`${server.url}#learn`);
  await check(".lessons");
  await page.locator("[href='#learn/block']").click();
  await check(".hinted");
  await page.locator(".square[value=c1]").press("Enter");
  await check("[data-do=go_on]");
  await expect(page.locator("[data-do=go_on]")).toBeInViewport({ ratio: 1 });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow", expectedErrors: FAILED_REQUEST });

  test("after one look at the hub, lessons and puzzles work offline", async ({
    game,
    server,
    page,
  }) => {
    await game.readyForOffline();
    await game.link("Learn").click();
    await game.expectTheRestKept();
    const isKept = () =>
      caches
        .match(`${document.body.dataset.assets}study_bg.wasm`, { ignoreVary: true })
        .then(Boolean);
    await expect.poll(() => page.evaluate(isKept)).toBe(true);
    await server.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await game.reload();
    await finishBlock(game);
    await game.link("Lessons and puzzles").click();
    await entry(game, "Puzzle of the day").click();
    await solveByHints(game);
    await expect(game.message).toHaveText("Solved!");
  });
});
