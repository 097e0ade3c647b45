import { expectAccessible } from "./support/axe.js";
import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";

/** Plays the squares that `pick` gives until the round is over. */
async function playRound({ page }, pick) {
  while (!(await page.locator("[data-ending]").count())) {
    await (await pick()).click();
    await page.locator("[data-mover], [data-ending]").waitFor();
  }
}

test("a newcomer meets the beginner, beats it, and is offered the next", async ({ game, page }) => {
  await game.button("Computer").click();
  await expect(game.seat("o")).toContainText("Beginner");
  const anySquare = () => page.locator(".square:empty").first();
  await playRound(game, anySquare);
  while ((await game.message.textContent()) !== "You win!") {
    await game.button("Play again").click();
    await playRound(game, anySquare);
  }
  await expect(page.locator(".portrait .face")).toHaveAttribute("data-mood", "amazed");
  await expectAccessible(page, "an offer");
  await game.button("Next: Easy").dblclick();
  await game.expectMarks({});
  await game.reload();
  await game.button("Level").click();
  await expect(game.button("Easy")).toHaveAttribute("aria-pressed", "true");
  await expect(game.button("Beginner")).toHaveAccessibleDescription("You have beaten this level.");
});

test("following the hints holds Unbeatable, for a medal and a bigger game", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await game.button("Computer").click();
  await game.button("Unbeatable").click();
  await game.play("b2");
  await game.expectMarkCount(2);
  await playRound(game, async () => {
    await game.button("Hint").click();
    return page.locator(".hinted");
  });
  await expect(game.caption).toHaveText("You have won this board’s medal!");
  await expectAccessible(page, "a medal, on a desktop");
  await game.button("A bigger game: 4x4").click();
  await expect(game.square("d4")).toBeVisible();
  await game.button("Other boards").click();
  await expect(game.dialog.getByRole("button", { name: /^Classic.*medal/ })).toBeVisible();
});

test("a loss gets a kind word, and a run of them an easier opponent", async ({ game, page }) => {
  const comforts = new Set();
  for (let losses = 0; losses < 3; losses++) {
    await expect(page.locator(".offer")).toHaveCount(0);
    if (losses > 0) await game.button("Play again").click();
    await game.button("Two players").click();
    await game.play("a1 a2 b1 b2 c3");
    await game.playComputer("medium");
    await expect(game.message).toHaveText("You lose");
    comforts.add(await game.caption.textContent());
  }
  expect(comforts.size).toBe(3);
  await expect(page.locator(".confetti")).toHaveCount(0);
  await expect(game.button("Try an easier one: Easy")).toBeVisible();
  await page.waitForTimeout(1600);
  await game.square("b2").dblclick({ force: true });
  await expect(game.seat("o")).toContainText("Easy");
  await expect(page.locator(".square:not(:empty)")).toHaveCount(0);
});

test("the opponent thinks, and worries at a threat", async ({ game, page }) => {
  const face = page.locator(".portrait .face");
  await game.stopTime();
  await game.playComputer("medium");
  await game.play("a1");
  await expect(face).toHaveAttribute("data-mood", "thinking");
  await page.clock.runFor(1000);
  await expect(face).toHaveAttribute("data-mood", "calm");
  await game.play("b1");
  await expect(face).toHaveAttribute("data-mood", "worried");
});

test.describe("on a failing network", () => {
  test.use({ expectedErrors: FAILED_REQUEST });

  test("the computer moves by itself once its code can be reached again", async ({
    game,
    page,
  }) => {
    const unreachable = /worker\.js|search_bg|healthz/;
    await page.context().route(unreachable, (route) => route.abort());
    await game.button("Computer").click();
    await game.play("a1");
    await expect(page.locator(".note")).not.toBeEmpty();
    await page.context().unroute(unreachable);
    await expect(page.locator(".square:not(:empty)")).toHaveCount(2, { timeout: 20000 });
  });
});
