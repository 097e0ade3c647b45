import { expect, test } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";

test("a hint points at a square and says why, and plays nothing", async ({ game }) => {
  for (const [moves, square, reason] of [
    ["a1 b2 b1", "c1", "blocks"],
    ["a2", "c1", "wins the game"],
  ]) {
    await game.play(moves);
    await game.button("Hint").click();
    await expect(game.alert(`${square} ${reason}`)).toBeVisible();
    await expect(game.square(square)).toContainClass("hinted");
  }
  await game.expectMarkCount(4);
});

test("a review shows the move that lost, and what each square led to", async ({ game }) => {
  await game.play(X_WINS);
  await game.button("Review").click();
  await game.button("Show the turning point").click();
  await expect(game.caption).toHaveText("a2 gave the game away. b2 was better.");
  await game.button("Previous move").click();
  await game.button("Win, draw or loss").click();
  await expect(game.button("b2, empty, draw")).toBeVisible();
  await expect(game.board.getByRole("button", { name: "loss" })).toHaveCount(7);
  await game.button("Back").click();
  await game.expectScore({ x: 1 });
});

test("a search that is called off leaves nothing on the screen", async ({
  visitor,
  server,
  page,
}) => {
  await visitor.open(`${server.url}#replay/ultimate.x.e5`);
  const values = visitor.button("Win, draw or loss");
  await values.dblclick();
  await expect(values).toHaveAttribute("aria-pressed", "false");
  await values.click();
  await page.getByRole("link", { name: "noughts" }).click();
  await visitor.expectComputerToPlay();
});
