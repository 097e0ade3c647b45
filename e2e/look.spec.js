import { expect, test } from "./support/fixtures.js";
import { TIE, X_WINS } from "./support/game.js";

const essentials = (game) => [
  game.board,
  game.page.getByRole("group", { name: "Score" }),
  game.button("Play again"),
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
    await game.inSettings(async () => {
      await game.field(1, "Name").fill("W".repeat(24));
      await game.field(2, "Symbol").fill("👨‍👩‍👧‍👦");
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
  await game.inSettings(() => game.field(1, "Name").fill("Alexandra Montgomery"));
  await game.play(X_WINS);
  expect(await overflow(game.message)).toBe(0);
});

test("text at twice the size needs no sideways scrolling", async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 720 });
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  expect(await overflow(page.locator("html"))).toBe(0);
  await game.button("Settings").click();
  expect(await overflow(game.dialog)).toBe(0);
});

for (const approach of ["hover", "focus"]) {
  test(`on ${approach} a free square changes colour and previews the mark`, async ({ game }) => {
    await game.inSettings(() => game.field(1, "Symbol").fill("★"));
    const square = game.square("b2");
    const colour = await square.evaluate((it) => getComputedStyle(it).backgroundColor);
    await square[approach]();
    await expect(square).not.toHaveCSS("background-color", colour);
    expect(await square.evaluate((it) => getComputedStyle(it, "::before").content)).toBe('"★"');
  });
}

test("light and dark follow the system", async ({ game, page }) => {
  const ink = await game.message.evaluate((it) => getComputedStyle(it).color);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(game.message).not.toHaveCSS("color", ink);
});

test("a win and a tie each have an animation, unless motion is reduced", async ({ game, page }) => {
  const animationsAfter = async (moves) => {
    await game.button("Play again").click();
    await game.play(moves);
    return game
      .square("a1")
      .locator(".mark")
      .evaluate((it) => getComputedStyle(it).animationName);
  };
  expect(await animationsAfter(X_WINS)).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const names = ["none", await animationsAfter(X_WINS), await animationsAfter(TIE)];
  expect(new Set(names).size).toBe(3);
});
