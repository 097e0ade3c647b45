import { expect, test } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";

test("a game is played by keys alone, and each move is announced", async ({ game, page }) => {
  await game.button("Invite a friend").focus();
  for (const [keys, symbol, square] of [
    ["Tab Enter", "X", "a1"],
    ["ArrowDown Space", "O", "a2"],
    ["ArrowUp ArrowRight Enter", "X", "b1"],
    ["ArrowDown Space", "O", "b2"],
    ["ArrowUp ArrowRight Enter", "X", "c1"],
  ]) {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await expect(game.button(`${square}, ${symbol}`)).toBeFocused();
    await expect(
      page.locator("[aria-live]", { hasText: `${symbol} played ${square}` }),
    ).toHaveCount(1);
  }
  await expect(game.message).toHaveText("X wins!");
});

test("arrows stop at the edges, and Home and End go to them", async ({ game, page }) => {
  await game.square("a1").focus();
  for (const [key, square] of [
    ["ArrowLeft", "a1"],
    ["ArrowUp", "a1"],
    ["End", "c1"],
    ["ArrowRight", "c1"],
    ["Control+End", "c3"],
    ["ArrowDown", "c3"],
    ["Home", "a3"],
    ["Control+Home", "a1"],
  ]) {
    await page.keyboard.press(key);
    await expect(game.square(square)).toBeFocused();
  }
});

test("the board is one tab stop", async ({ game, page }) => {
  await game.play("b2");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Tab");
  await expect(game.board.locator(":focus")).toHaveCount(0);
  await page.keyboard.press("Shift+Tab");
  await expect(game.square("b1")).toBeFocused();
});

test("the board is one tab stop straight after a load", async ({ game, page }) => {
  await game.button("Invite a friend").focus();
  await page.keyboard.press("Tab");
  await expect(game.square("a1")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(game.board.locator(":focus")).toHaveCount(0);
});

test("closing a dialog gives the focus back", async ({ game, page }) => {
  await game.button("Settings").press("Enter");
  await expect(game.dialog.locator(":focus")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(game.button("Settings")).toBeFocused();
});

test("focus is not lost when a reset is taken back", async ({ game, page }) => {
  await game.stopTime();
  await game.play(X_WINS);
  await game.button("Reset score").press("Enter");
  await game.button("Bring it back").press("Enter");
  await expect(page.locator("button:focus")).toHaveCount(1);
});

test("when a control goes, the focus goes to the board, and otherwise it stays", async ({
  game,
}) => {
  await game.play("b2 a1");
  await game.button("Undo").press("Enter");
  await expect(game.button("Undo")).toBeFocused();
  await game.button("Undo").press("Enter");
  await expect(game.board.locator(":focus")).toHaveCount(1);
});

test("Enter after a name closes its dialog, and keeps the name", async ({ game }) => {
  await game.seat("x").click();
  await game.dialog.getByLabel("Name", { exact: true }).fill("Bo");
  await game.dialog.getByLabel("Name", { exact: true }).press("Enter");
  await expect(game.dialog).toBeHidden();
  await expect(game.seat("x")).toContainText("Bo");
});
