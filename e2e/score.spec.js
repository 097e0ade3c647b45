import { expect, test } from "./support/fixtures.js";
import { O_WINS, X_WINS } from "./support/game.js";

test("each player's winning boards are kept as pictures", async ({ game }) => {
  await game.play(X_WINS);
  await game.button("Play again").click();
  await game.play(O_WINS);
  await game.reload();
  await game.showWins();
  await expect(game.dialog.getByRole("img")).toHaveCount(2);
  await expect(game.dialog.getByRole("img", { name: "Win 1, in 5 moves" })).toBeVisible();
  await expect(game.dialog.getByRole("img", { name: "Win 1, in 6 moves" })).toBeVisible();
});

test("Reset score clears the tally, the pictures and the board", async ({ game }) => {
  await game.play(X_WINS);
  await game.button("Reset score").click();
  await game.expectScore({});
  await game.expectMarks({});
  await game.showWins();
  await expect(game.dialog.getByText("No wins yet.")).toHaveCount(2);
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
