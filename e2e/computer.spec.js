import { expect, test } from "./support/fixtures.js";

const LONGER_THAN_ANY_PAUSE = 10_000;

test("it joins in mid-game, and at Medium takes the centre and then blocks", async ({ game }) => {
  await game.play("a1");
  await game.playComputer();
  await game.expectMarks({ a1: "X", b2: "O" });
  await expect(game.message).toHaveText("X Your turn");
  await game.play("b1");
  await game.expectMarks({ a1: "X", b2: "O", b1: "X", c1: "O" });
});

test("it takes a win before a block: You lose", async ({ game }) => {
  await game.play("a1 a2 b1 b2 c3");
  await game.playComputer();
  await expect(game.message).toHaveText("You lose");
  await game.expectScore({ o: 1 });
});

test("a fork beats it: You win", async ({ game }) => {
  await game.play("a1 b2 c3 c1 a3");
  await game.playComputer();
  await game.expectMarkCount(6);
  await game.play((await game.marks()).a2 ? "b3" : "a2");
  await expect(game.message).toHaveText("You win!");
});

test("Unbeatable answers opposite corners with an edge", async ({ game }) => {
  await game.play("a1 b2 c3");
  await game.playComputer("best");
  await game.expectMarkCount(4);
  expect(["b1", "a2", "c2", "b3"]).toContain(
    Object.keys(await game.marks()).find((name) => !["a1", "b2", "c3"].includes(name)),
  );
});

test("a browser without SIMD plays Gomoku with the plain search", async ({ game, page }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.reload();
  const fetched = page.context().waitForEvent("request", (it) => /search.*wasm/.test(it.url()));
  await game.chooseBoard("Gomoku");
  await game.playComputer("best");
  await game.play("h8");
  await game.expectMarkCount(2);
  expect((await fetched).url()).toContain("search_plain_bg.wasm");
});

test("it can open the game, and varies among equal moves", async ({ game }) => {
  await game.playComputer("best");
  await game.moveComputerFrom("o");
  const openings = new Set();
  while (openings.size < 2) {
    await expect(game.message).toHaveText("O Your turn");
    openings.add(Object.keys(await game.marks()).join());
    await game.button("Play again").click();
  }
});

test("a click during its pause is played for neither side", async ({ game, page }) => {
  await game.stopTime();
  await game.playComputer();
  await game.play("a1 c3");
  await expect(game.alert(/not your turn/)).toBeVisible();
  await page.clock.runFor(LONGER_THAN_ANY_PAUSE);
  await game.expectMarks({ a1: "X", b2: "O" });
});

for (const interruption of ["Play again", "Undo"]) {
  test(`no late move follows a press of ${interruption}`, async ({ game, page }) => {
    await game.stopTime();
    await game.playComputer();
    await game.play("b2");
    await game.button(interruption).click();
    await page.clock.runFor(LONGER_THAN_ANY_PAUSE);
    await game.expectMarks({});
    // The reply to b2 could be any square but this one.
    await game.play("a1");
    await page.clock.runFor(LONGER_THAN_ANY_PAUSE);
    await game.expectMarks({ a1: "X", b2: "O" });
  });
}

test("switched off while it thinks, it leaves the move to a person", async ({ game, page }) => {
  await game.stopTime();
  await game.playComputer();
  await game.play("a1");
  await game.button("Two players").click();
  await page.clock.runFor(LONGER_THAN_ANY_PAUSE);
  await game.play("c3");
  await game.expectMarks({ a1: "X", c3: "O" });
});

test("each Undo takes back a pair of moves", async ({ game }) => {
  await game.playComputer();
  await game.play("a1");
  await game.expectMarkCount(2);
  await game.play("b1");
  await game.expectMarkCount(4);
  await game.button("Undo").click();
  await game.expectMarks({ a1: "X", b2: "O" });
  await game.button("Undo").click();
  await game.expectMarks({});
  await expect(game.message).toHaveText("X Your turn");
});
