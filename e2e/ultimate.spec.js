import { expect, test } from "./support/fixtures.js";

test.beforeEach(({ game }) => game.chooseBoard("Ultimate"));

test("it shows where a square sends, and says why a move is refused", async ({ game, page }) => {
  await expect(game.square("d4")).toHaveAccessibleDescription(/sends to the top.left board/);
  await game.square("d4").hover();
  const outlines = (tiles) => tiles.map((tile) => getComputedStyle(tile, "::after").borderStyle);
  expect(await page.locator(".small").evaluateAll(outlines)).toEqual([
    "dashed",
    ...Array(8).fill("none"),
  ]);
  await game.play("d4 e5");
  await expect(game.alert(/must be in the top.left board/)).toBeVisible();
  await expect(game.caption).toHaveText(/Next move: the top.left board/);
  await expect(page.locator(".small.open")).toHaveCount(1);
  await game.expectMarks({ d4: "X" });
});

test("the outline follows the keyboard, and leaves with the pointer", async ({ game, page }) => {
  const outlined = page.locator(".destination");
  await game.square("a1").hover();
  await expect(outlined).toHaveCount(1);
  await game.message.hover();
  await expect(outlined).toHaveCount(0);
  await game.square("a1").press("ArrowRight");
  await expect(outlined).toHaveCount(1);
  await expect(page.locator(".small").nth(1)).toContainClass("destination");
  await game.button("Settings").focus();
  await expect(outlined).toHaveCount(0);
});

for (const [ending, moves, choices] of [
  ["won by X", "d4 b2 f6 h8 e5", 70],
  ["tied", "d4 b2 f4 h2 f5 h5 e6 e8 e5 e4 e2 d5 b5 d6 b8 f6 h8", 64],
]) {
  test(`being sent to a board that is ${ending} frees the choice`, async ({ game, page }) => {
    await game.play(moves);
    await expect(game.caption).toHaveText("Next move: any open board.");
    await expect(game.square("d5")).toHaveAccessibleDescription(`centre board, ${ending}`);
    await expect(page.locator(".small.open")).toHaveCount(8);
    await expect(page.locator("[aria-description^=playable]")).toHaveCount(choices);
  });
}
