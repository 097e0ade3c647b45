import { expect, test } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";

test("each board keeps its own game and score, across a reload", async ({ game }) => {
  await game.play(X_WINS);
  await game.chooseBoard("4x4");
  await expect(game.caption).toHaveText("Get four in a row to win.");
  await game.expectScore({});
  await game.play("d4");
  await game.chooseBoard("5x5");
  await game.play("e5");
  await game.reload();
  await game.chooseBoard("Classic");
  await game.expectScore({ x: 1 });
  await game.chooseBoard("4x4");
  await game.expectMarks({ d4: "X" });
});

test("a custom size plays, and an impossible one says why", async ({ game }) => {
  await game.button("Other boards").click();
  await game.dialog.getByText("Custom size").click();
  await game.dialog.getByLabel("Width").fill("21");
  await game.button("Play").click();
  await expect(game.alert("from 3 to 20")).toBeVisible();
  await game.dialog.getByLabel("Width").fill("3.5");
  await game.button("Play").click();
  await expect(game.alert("whole number")).toBeVisible();
  await game.dialog.getByLabel("Width").fill("8");
  await game.dialog.getByLabel("Width").press("Enter");
  await game.play("h6 a1 g5 a2 f4 a3 e3");
  await expect(game.message).toHaveText("X wins!");
});

test("in Gomoku six in a row wins, and no line goes round the edge", async ({ game }) => {
  await game.chooseBoard("Gomoku");
  await expect(game.caption).toHaveText("Get five or more in a row to win.");
  await game.play("m1 a8 n1 c8 o1 e8 a2 g8 b2");
  await expect(game.message).toHaveText("O’s turn");
  await expect(game.square("b2")).toContainClass("last");
  await game.button("Play again").click();
  await game.play("c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8");
  await expect(game.message).toHaveText("X wins!");
});

for (const [board, first] of Object.entries({ Gomoku: "h8", Ultimate: "e5" })) {
  test(`${board} has the computer, hints, undo, the keyboard and replays`, async ({
    game,
    page,
  }) => {
    await game.chooseBoard(board);
    await game.button("Computer").click();
    await game.square(first).press("Enter");
    await game.expectMarkCount(2);
    await expect(game.square(first)).toBeFocused();
    await expect(page.locator("[aria-live]", { hasText: "O played" })).toHaveCount(1);
    await game.button("Hint").click();
    await page.locator(".hinted").click();
    await game.expectMarkCount(4);
    await game.button("Undo").click();
    await game.expectMarkCount(2);

    await game.button("Settings").click();
    await game.button("Replay or share this game").click();
    await game.reload();
    await game.button("Previous move").click();
    await game.expectMarks({ [first]: "X" });
  });
}

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test("a tap on a small square only aims and zooms in, and a second tap plays", async ({
    game,
    page,
  }) => {
    await game.square("b2").tap();
    await game.expectMarks({ b2: "X" });
    await game.chooseBoard("Gomoku");
    await expect(game.board).toBeInViewport({ ratio: 1 });
    await game.square("h7").tap();
    await game.square("h8").tap();
    await expect(game.alert("Tap h8 again")).toBeVisible();
    expect((await game.square("h8").boundingBox()).width).toBeGreaterThanOrEqual(24);
    await game.expectMarks({});
    await game.square("h8").tap();
    await game.expectMarks({ h8: "X" });
    await expect(game.board).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test("a swipe across an aimed square places nothing", async ({ game, page, context }) => {
    await game.chooseBoard("Gomoku");
    await game.square("h8").tap();
    const { x, y } = await game.square("h8").boundingBox();
    const session = await context.newCDPSession(page);
    for (const [type, touchPoints] of [
      ["touchStart", [{ x: x + 12, y: y + 12 }]],
      ["touchMove", [{ x: x - 60, y: y + 12 }]],
      ["touchEnd", []],
    ]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await game.square("h9").press("Enter");
    await game.expectMarks({ h9: "X" });
  });
});
