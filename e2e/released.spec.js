// What a release has stored in a browser must open whole in every later one.
// The files in `released/` never change: a new format adds a file.

import { readFileSync } from "node:fs";
import { expectHistory, signIn, signOut, signUp } from "./support/account.js";
import { expect, test } from "./support/fixtures.js";
import { startTable } from "./support/online.js";

const FORMAT_1 = readFileSync(new URL("released/storage-1.json", import.meta.url), "utf8");

test("what format 1 stored opens whole", async ({ game, page }) => {
  const storedId = JSON.parse(JSON.parse(FORMAT_1)["noughts.player"]).id;
  await signUp(game, "Ada");
  await page.evaluate(
    async ([text, storedId]) => {
      const { id } = await (await fetch("api/v1/me")).json();
      Object.assign(localStorage, JSON.parse(text.replaceAll(storedId, id)));
    },
    [FORMAT_1, storedId],
  );
  await game.reload();

  const family = "👨‍👩‍👧‍👦";
  await game.expectMarks({ b2: family, a1: "X" });
  await game.expectScore({ x: 1, o: 1, draws: 1 });
  await expectHistory(game, ["b2 a1"]);
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(game.seat("x")).toContainText('Zoë "Z"');
  await game.inSettings(() => expect(game.option("Who starts", "Alternate")).toBeChecked());
  for (const side of ["x", "o"]) {
    await game.inPlayer(side, () => expect(game.dialog.getByRole("img")).toHaveCount(1));
  }

  // Behind the two moves lies a round that was restarted.
  for (let presses = 0; presses < 3; presses++) await game.button("Undo").click();
  await game.expectMarks({ c3: family, c2: "X" });
  await game.expectScore({ x: 1, o: 1, draws: 1 });
  await game.chooseBoard("Ultimate");
  await game.expectMarkCount(5);
  await game.button("Computer").click();
  await expect(game.seat("o")).toContainText("Hard");

  await signOut(game);
  await game.expectScore({});
  expect(await page.content()).not.toContain("Zoë");
});

/** Format 1's sample, changed by `edit`, on a device where nobody is signed in. */
async function openAnonymously(game, edit) {
  const saved = JSON.parse(JSON.parse(FORMAT_1)["noughts.device"]);
  edit(saved);
  const store = (text) => localStorage.setItem("noughts.device", text);
  await game.page.evaluate(store, JSON.stringify(saved));
  await game.reload();
}

test("format 1's score goes to the pairing that was chosen, and a reset can be undone", async ({
  game,
}) => {
  await openAnonymously(game, (saved) => {
    Object.assign(saved.settings, { computer: true, computer_side: "x" });
    saved.cleared.table = { game: "classic.o.a1a2b1b2c1", earlier: { x: 1, o: 4, draws: 0 } };
    saved.series.table = { game: "classic.o.", earlier: { x: 0, o: 0, draws: 0 } };
    saved.series.earlier_wins = { x: [], o: [] };
    saved.series.claim = null;
    saved.players.o.name = "Ben";
  });
  await game.expectScore({});
  await game.button("Undo").click();
  await expect(game.message).toHaveText("You win!");
  await game.expectScore({ x: 1, o: 5 });
  await game.moveComputerFrom("x");
  await game.expectScore({ x: 5, o: 1 });
  await expect(game.page.locator(".seat").first()).toContainText("Ben");
  await game.button("Two players").click();
  await game.expectScore({});
});

test("format 1 waits for its account if it outlasted the sign-in", async ({ game, page }) => {
  await signUp(game, "Ada");
  const { id } = await page.evaluate(() => JSON.parse(localStorage["noughts.player"]));
  await signOut(game);
  await openAnonymously(game, (saved) => {
    saved.series.claim.account = id;
  });
  await game.expectMarks({});
  await signIn(game, "Ada");
  await game.expectMarkCount(2);
  await game.expectScore({ x: 1, o: 1, draws: 1 });
});

test("an online move that format 1 left unsent is played", async ({ game, page, newDevice }) => {
  const friend = await startTable(game, newDevice);
  const key = `noughts.pending.${new URL(page.url()).searchParams.get("t")}`;
  const move = '{"square":"b2","round":1,"after":""}';
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, move]);
  await game.reload();
  await friend.expectMarks({ b2: "X" });
});
