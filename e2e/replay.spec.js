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

test("a displaced game waits under the board, and the computer stays on", async ({
  game,
  server,
}) => {
  await game.expectComputerToPlay();
  await game.open(`${server.url}#replay/classic.x.c3b2`);
  await game.button("Resume").click();
  await expect(game.button("Undo")).toBeVisible();
  await game.play("c1");
  await game.expectMarkCount(4);
  await game.reload();
  await game.page.getByRole("button", { name: "Bring back your game" }).click();
  await game.expectMarks({ a1: "X", b2: "O" });
  await expect(game.button("Computer")).toHaveAttribute("aria-pressed", "true");
});

test("a link opens with the punctuation that followed it", async ({ visitor, server }) => {
  for (const end of ["a1b2.", "a1b2)", "a1b2c3/2).", "a1b2”"]) {
    await visitor.page.goto("about:blank");
    await visitor.open(`${server.url}#replay/classic.x.${end}`);
    await visitor.expectMarks({ a1: "X", b2: "O" });
  }
});

test("the review of my game shows my players, and its link shows none", async ({ game }) => {
  await game.inPlayer("x", async () => {
    await game.button("O").click();
    await game.field("Name").fill("Zoë");
  });
  await game.play(X_WINS);
  await game.button("Review").click();
  await game.button("Share").waitFor();
  await game.reload();
  await expect(game.message).toHaveText("O Zoë wins!");
  await game.expectMarks({ a1: "O", b1: "O", c1: "O", a2: "X", b2: "X" });
  await game.button("Share").click();
  expect(await game.takeLink()).toMatch(/#replay\/classic.x.a1a2b1b2c1$/);
});

test("a mistake can be tried again, and the game analysed", async ({ game, page }) => {
  await game.play(X_WINS);
  await game.button("Review").click();
  await game.button("Try again from my mistake").click();
  await game.expectMarks({ a1: "X" });
  await expect(game.message).toHaveText("O Your turn");
  await game.play("b2");
  await game.expectMarkCount(3);
  await game.button("Back").click();
  await game.button("Previous move").click();
  await game.button("Analyse").click();
  await expect(page).toHaveURL(/#analyse\/classic.x.a1a2b1b2c1\/4$/);
  await page.getByRole("link", { name: "noughts" }).click();
  await game.expectScore({ x: 1 });
});

test("where nothing is proved there is an estimate", async ({ visitor, server, page }) => {
  await visitor.open(`${server.url}#replay/ultimate.x.e5`);
  await visitor.button("Win, draw or loss").click();
  await expect(visitor.caption).toHaveText(/^Estimate: .* The best move seems to be [d-f][4-6]\.$/);
  await expect(page.locator(".hinted")).toHaveCount(1);
});

test("a game from a set position is played on, and not resumed", async ({ visitor, server }) => {
  await visitor.open(`${server.url}#replay/classic.o-a1-.`);
  await visitor.button("Play on").click();
  await expect(visitor.message).toHaveText("O Your turn");
  await visitor.expectMarks({ a1: "X" });
});
