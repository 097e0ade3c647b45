import { expect, test } from "./support/fixtures.js";
import { O_WINS, TIE, X_WINS } from "./support/game.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.notes = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (pitch, when) {
      window.notes.push(pitch);
      return setValueAtTime.call(this, pitch, when);
    };
  }),
);

/** The pitches played since this was last asked. */
const heard = (page) => page.evaluate(() => window.notes.splice(0).join(" "));

test("each player's move and win, an error and a tie all sound different", async ({
  game,
  page,
}) => {
  const tunes = new Set([""]);
  for (const moves of ["a1", "a1 b2", "a1 a1", X_WINS, O_WINS, TIE]) {
    for (const square of moves.split(" ")) {
      await heard(page);
      await game.play(square);
    }
    tunes.add(await heard(page));
    await game.button("Play again").click();
  }
  expect(tunes.size).toBe(7);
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
  await game.playComputer();
  await game.moveComputerFrom("o");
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
