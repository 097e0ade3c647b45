import { expect, test } from "./support/fixtures.js";
import { TIE, X_WINS } from "./support/game.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(this.frequency.value);
      start.call(this, when);
    };
  }),
);

/** The pitches played since this was last asked. */
const heard = (page) => page.evaluate(() => window.notes.splice(0).join(" "));

test("a move, an error, a win and a tie each have a sound of their own", async ({ game, page }) => {
  const tunes = new Set([""]);
  for (const moves of ["a1", "a1 a1", X_WINS, TIE]) {
    for (const square of moves.split(" ")) {
      await heard(page);
      await game.play(square);
    }
    tunes.add(await heard(page));
    await game.button("Play again").click();
  }
  expect(tunes.size).toBe(5);
});

test("mute survives a reload", async ({ game, page }) => {
  await game.button("Mute").click();
  await game.reload();
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await game.play("a1 a1");
  expect(await heard(page)).toBe("");
});

test("a move made before the first tap leaves no sound waiting", async ({ game, page }) => {
  await game.stopTime();
  await game.choose("The computer plays", "X");
  await game.button("Computer").click();
  await game.reload();
  await page.clock.runFor(1000);
  await game.expectMarks({ b2: "X" });
  expect(await heard(page)).toBe("");
  await game.play("a1");
  expect(await heard(page)).toMatch(/^\d+$/);
});

test("a game played by keyboard is heard too", async ({ game, page }) => {
  await game.square("a1").press("Enter");
  expect(await heard(page)).not.toBe("");
});
