import { expect, test } from "./support/fixtures.js";
import { TIE, X_WINS } from "./support/game.js";

const essentials = (game) => [
  game.board,
  game.page.getByRole("group", { name: "Score" }),
  game.page.locator(".controls"),
];
const places = (game) => Promise.all(essentials(game).map((part) => part.boundingBox()));
const overflow = (part) => part.evaluate((box) => box.scrollWidth - box.clientWidth);

for (const [width, height] of [
  [360, 640],
  [320, 568],
  [640, 360],
  [1280, 720],
]) {
  test(`at ${width}x${height} the game fits, and nothing shifts`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    const atFirst = await places(game);
    await game.fill("o", "Symbol", "👨‍👩‍👧‍👦");
    await game.inPlayer("x", async () => {
      await game.field("Name").fill("W".repeat(24));
      expect(await overflow(game.dialog)).toBe(0);
    });
    for (const moves of ["a1", "a1", "a2 b1 b2 c1", "c3"]) {
      await game.play(moves);
      expect(await places(game)).toEqual(atFirst);
    }
    for (const part of [game.message, ...essentials(game)]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await overflow(page.locator("html"))).toBe(0);
  });
}

test("a long name does not push the result out of the message", async ({ game }) => {
  await game.fill("x", "Name", "Alexandra Montgomery");
  await game.play(X_WINS);
  expect(await overflow(game.message)).toBe(0);
});

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [640, 360],
  [768, 1024],
  [1366, 768],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height } });

    test("an ordinary name is shown whole", async ({ game }) => {
      await game.fill("x", "Name", "Emily");
      await game.play(X_WINS);
      await expect(game.message).toHaveText("X Emily wins!");
      expect(await overflow(game.message.locator(".name"))).toBe(0);
    });

    test("a long name keeps the message on one line", async ({ game }) => {
      const { height } = await game.message.boundingBox();
      await game.fill("x", "Name", "W".repeat(24));
      expect((await game.message.boundingBox()).height).toBe(height);
    });

    test("a toast hides neither the message, the board nor a control", async ({ game, page }) => {
      await game.stopTime();
      await game.play(X_WINS);
      await game.button("Reset score").click();
      const toast = page.locator("#toast > div");
      await expect(toast).toBeInViewport({ ratio: 1 });
      expect(await coveredBy(toast)).toEqual([]);

      await page.setViewportSize({ width: height, height: width });
      await page.clock.runFor(100);
      await expect.poll(() => coveredBy(toast)).toEqual([]);
    });
  });
}

function coveredBy(toast) {
  return toast.evaluate((box) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    return [...document.querySelectorAll("[role=status], .frame, button, a")]
      .filter((part) => {
        const it = part.getBoundingClientRect();
        const isUnder = it.left < right && left < it.right && it.top < bottom && top < it.bottom;
        return isUnder && !box.contains(part);
      })
      .map((part) => part.cloneNode().outerHTML);
  });
}

test("the chosen option stands out", async ({ game }) => {
  await game.button("Settings").click();
  await expect(game.dialog).toBeVisible();
  const faces = game.dialog.locator(".choice").first().locator("input + *");
  const colours = await faces.evaluateAll((all) =>
    all.map((it) => getComputedStyle(it).background),
  );
  expect(new Set(colours).size).toBe(2);
});

test("text at twice the size needs no sideways scrolling", async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 720 });
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  expect(await overflow(page.locator("html"))).toBe(0);
  await game.inSettings(async () => expect(await overflow(game.dialog)).toBe(0));
});

for (const approach of ["hover", "focus"]) {
  test(`on ${approach} a free square changes colour and previews the mark`, async ({ game }) => {
    await game.fill("x", "Symbol", "★");
    const square = game.square("b2");
    const colour = await square.evaluate((it) => getComputedStyle(it).backgroundColor);
    await square[approach]();
    await expect(square).not.toHaveCSS("background-color", colour);
    expect(await square.evaluate((it) => getComputedStyle(it, "::before").content)).toBe('"★"');
  });
}

for (const board of ["4x4k4", "ultimate", "gomoku", "20x20k5", "3x20k5"]) {
  test(`${board} fits a small phone, with the computer too`, async ({ game, page, server }) => {
    await game.playComputer();
    await game.open(`${server.url}#replay/${board}.x.`);
    await game.button("Resume").click();
    await game.square("b2").press("Enter");
    await game.expectMarkCount(2);
    await expect(game.board).toBeInViewport({ ratio: 0.999 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
  });
}

test("light and dark follow the system, until one is chosen", async ({ game, page }) => {
  const ink = await game.message.evaluate((it) => getComputedStyle(it).color);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(game.message).not.toHaveCSS("color", ink);
  await game.choose("Theme", "Light");
  await expect(game.message).toHaveCSS("color", ink);
  // Even before the code has arrived.
  await page.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "commit" });
  await expect(game.message).toHaveCSS("color", ink);
});

test("a win and a tie each have an animation, unless motion is reduced", async ({ game, page }) => {
  const animationsAfter = async (moves) => {
    await game.play(moves);
    const names = await page
      .locator(".square[value=a1] .mark, .confetti :first-child")
      .evaluateAll((all) => [...new Set(all.map((it) => getComputedStyle(it).animationName))]);
    await game.button("Play again").click();
    return names.join();
  };
  expect(await animationsAfter(X_WINS)).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animationsAfter(X_WINS)).toBe("cheer,burst");
  expect(await animationsAfter(TIE)).toBe("shrug");
});
