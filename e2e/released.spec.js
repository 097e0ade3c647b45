// What a release has stored in a browser must open whole in every later one.
// The files in `released/` never change: a new format adds a file.

import { readFileSync } from "node:fs";
import { expectHistory, signUp } from "./support/account.js";
import { expect, test } from "./support/fixtures.js";

test("what format 1 stored opens whole", async ({ game, page }) => {
  const text = readFileSync(new URL("released/storage-1.json", import.meta.url), "utf8");
  const storedId = JSON.parse(JSON.parse(text)["noughts.player"]).id;
  await signUp(game, "Ada");
  await page.evaluate(
    async ([text, storedId]) => {
      const { id } = await (await fetch("api/v1/me")).json();
      Object.assign(localStorage, JSON.parse(text.replaceAll(storedId, id)));
    },
    [text, storedId],
  );
  await game.reload();

  const family = "👨‍👩‍👧‍👦";
  await game.expectMarks({ b2: family, a1: "X" });
  await game.expectScore({ x: 1, o: 1, draws: 1 });
  await expectHistory(game, ["b2 a1"]);
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await game.inSettings(async () => {
    await expect(game.field(1, "Name")).toHaveValue('Zoë "Z"');
    await expect(game.option("Level", "Hard")).toBeChecked();
    await expect(game.option("Who starts", "Alternate")).toBeChecked();
  });
  await game.showWins();
  await expect(game.dialog.getByRole("img")).toHaveCount(2);
  await game.button("Close").click();

  // Behind the two moves lies a round that was restarted.
  for (let presses = 0; presses < 3; presses++) await game.button("Undo").click();
  await game.expectMarks({ c3: family, c2: "X" });
  await game.chooseBoard("Ultimate");
  await game.expectMarkCount(5);
});
