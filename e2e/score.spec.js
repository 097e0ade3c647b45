import { expect, test } from "./support/fixtures.js";
import { O_WINS, X_WINS } from "./support/game.js";

test("each player's winning boards are kept as pictures", async ({ game }) => {
  await game.play(X_WINS);
  await game.button("Play again").click();
  await game.play(O_WINS);
  await game.reload();
  const picture = game.dialog.getByRole("img");
  await game.inPlayer("x", () => expect(picture).toHaveAccessibleName("Win 1, in 5 moves"));
  await game.inPlayer("o", () => expect(picture).toHaveAccessibleName("Win 1, in 6 moves"));
});

test("Reset score clears the tally, the pictures and the board", async ({ game }) => {
  await game.play(X_WINS);
  await game.button("Reset score").click();
  await game.expectScore({});
  await game.expectMarks({});
  await game.inPlayer("x", () => expect(game.dialog.getByRole("img")).toHaveCount(0));
});

for (const remedy of ["Bring it back", "Undo"]) {
  test(`${remedy} mends a reset, even one tapped twice`, async ({ game }) => {
    await game.stopTime();
    await game.play(X_WINS);
    await game.button("Reset score").dblclick();
    await game.button(remedy).click();
    await game.expectScore({ x: 1 });
    await game.expectMarkCount(5);
    await expect(game.button("Bring it back")).toBeHidden();
  });
}

test("my wins stay mine when the computer takes my side", async ({ game, page }) => {
  await game.play("a1 a2 b1 b2");
  await game.button("Computer").click();
  await game.play("c1");
  await game.moveComputerFrom("o");
  await expect(game.message).toHaveText("You win!");
  await expect(page.locator(".seat")).toHaveText([/Beginner 0/, /You 1/]);
  await game.inPlayer("o", () => expect(game.dialog.getByRole("img")).toHaveCount(1));
});

test("two people and each level have a score of their own", async ({ game }) => {
  await game.play(O_WINS);
  await game.button("Computer").click();
  await expect(game.message).toHaveText("O wins!");
  await game.expectScore({});
  await game.button("Play again").click();
  await game.button("Two players").click();
  await game.play("a1 a2 b1 b2 c3");
  await game.button("Computer").click();
  await expect(game.message).toHaveText("You lose");
  await game.playComputer("hard");
  await game.expectScore({});
  await game.playComputer("beginner");
  await game.expectScore({ o: 1 });
  await game.button("Two players").click();
  await expect(game.message).toHaveText("You lose");
  await game.expectScore({ o: 1 });
});

test("the browser is asked to keep the storage once there is a score", async ({ game, page }) => {
  await page.evaluate(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests;
  });
  for (const moves of [X_WINS, O_WINS]) {
    await game.play(moves);
    await game.button("Play again").click();
  }
  expect(await page.evaluate(() => window.requests)).toBe(1);
});
