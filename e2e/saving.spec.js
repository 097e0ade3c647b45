import { expect, test } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";

const KEY = "noughts.device";

test("the board, turn, players, settings and opponent survive a closed tab", async ({
  game,
  newTab,
}) => {
  await game.play("a1 b2");
  await game.fill("x", "Name", "Zoë");
  await game.fill("o", "Symbol", "🦊");
  await game.choose("Who starts", "Alternate");
  await game.playComputer("hard");
  await game.page.close();

  const later = await newTab();
  await later.expectMarks({ a1: "X", b2: "🦊" });
  await expect(later.message).toHaveText("X Your turn");
  await later.button("Settings").click();
  await expect(later.page.locator(".seat")).toHaveText([/Zoë/, /Hard/]);
  await expect(later.option("Who starts", "Alternate")).toBeChecked();
});

test("a win counts once, whatever is reloaded around an automatic restart", async ({ game }) => {
  await game.stopTime();
  await game.switchOn("Start the next round automatically");
  await game.play(X_WINS);
  for (let reloads = 0; reloads < 3; reloads++) {
    await game.reload();
    await game.page.clock.runFor(2000);
    await game.expectMarks({});
    await game.expectScore({ x: 1 });
  }
});

test("two tabs stay in step", async ({ game, newTab }) => {
  const other = await newTab();
  await game.play(X_WINS);
  await other.expectScore({ x: 1 });
  await other.button("Play again").click();
  await other.play(X_WINS);
  for (const tab of [game, other]) {
    await tab.expectScore({ x: 2 });
    await tab.reload();
    await tab.expectScore({ x: 2 });
  }
});

const blockages = {
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  },
};

for (const [name, block] of Object.entries(blockages)) {
  test(`with storage ${name} it plays, and says once that it can't save`, async ({
    visitor,
    server,
    page,
  }) => {
    await page.addInitScript(block);
    await visitor.open(server.url);
    await visitor.stopTime();
    await visitor.play("a1");
    await expect(page.getByText("can’t save")).toBeVisible();
    await page.clock.runFor(60_000);
    await visitor.play("a2 b1 b2 c1");
    await expect(visitor.message).toHaveText("X wins!");
    await expect(page.getByText("can’t save")).toBeHidden();
  });
}

test("damaged state is set aside, and leaves a board that plays", async ({ game, page }) => {
  await game.play(X_WINS);
  await game.button("Play again").click();
  await game.play("a1 b2");
  const sound = await page.evaluate((key) => localStorage.getItem(key), KEY);
  const damaged = [
    "{",
    "null",
    "[]",
    sound.replace("a1b2", "a1a1"),
    sound.replace('"count":1', '"count":-1'),
    sound.replace(/"format":\d+/, '"format":999'),
  ];
  for (const text of damaged) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
    await game.reload();
    await game.play("c3");
    await game.reload();
    await game.expectMarks({ c3: "X" });
  }
  const kept = await page.evaluate(() => Object.values(localStorage));
  expect(kept).toEqual(expect.arrayContaining(damaged));
});
