import { expect, test } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";

test("a replay link steps through the game, and leaves the visitor's own alone", async ({
  game,
  newDevice,
}) => {
  await game.play(X_WINS);
  await game.button("Review").click();
  await game.button("Share").click();
  const link = await game.takeLink();

  const visitor = await newDevice();
  const { page } = visitor;
  await visitor.play("c3");
  await visitor.open(link);
  await expect(visitor.message).toHaveText("X wins!");
  await visitor.button("Previous move").click();
  for (const [key, message] of [
    ["ArrowLeft", "Move 3 of 5"],
    ["Home", "The start"],
    ["ArrowRight", "Move 1 of 5"],
  ]) {
    await page.keyboard.press(key);
    await expect(visitor.message).toHaveText(message);
  }
  await visitor.button("Next move").click();
  await expect(page).toHaveURL(`${link}/2`);
  await visitor.reload();
  await visitor.expectMarks({ a1: "X", a2: "O" });
  await page.goBack();
  await visitor.expectMarks({ c3: "X" });
  await visitor.expectScore({});
});

test("a broken link says what is wrong, and leads back to the game", async ({
  visitor,
  server,
}) => {
  await visitor.open(`${server.url}#replay/classic.x.a1a1`);
  await expect(visitor.alert("a1 is already taken")).toBeVisible();
  await visitor.link("Back to the game").click();
  await visitor.play("b2");
  await visitor.expectMarks({ b2: "X" });
});

test("resuming a link offers back the game that it displaces", async ({ game, server }) => {
  await game.play("c3 b1");
  await game.open(`${server.url}#replay/classic.x.a1b2`);
  await game.button("Resume").click();
  await expect(game.button("Undo")).toBeVisible();
  await game.expectMarks({ a1: "X", b2: "O" });
  await expect(game.button("Bring it back")).toBeVisible();
  await game.button("Bring it back").click();
  await game.expectMarks({ c3: "X", b1: "O" });
});
