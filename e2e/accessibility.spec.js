import { expectAccessible } from "./support/axe.js";
import { test } from "./support/fixtures.js";
import { TIE, X_WINS } from "./support/game.js";

const THEMES = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  "forced colours": { forcedColors: "active" },
};

for (const [theme, media] of Object.entries(THEMES)) {
  test(`axe finds nothing in any state: ${theme}`, async ({ game, page }) => {
    await page.emulateMedia(media);
    await expectAccessible(page, "a first visit");
    await game.play("a1 a1");
    await expectAccessible(page, "a refused move");
    await game.button("Play again").click();
    await game.play(X_WINS);
    await expectAccessible(page, "a win");
    await game.showWins();
    await expectAccessible(page, "the winning boards");
    await game.button("Close").click();
    await game.button("Reset score").click();
    await expectAccessible(page, "a toast");
    await game.play(TIE);
    await game.button("Computer").click();
    await expectAccessible(page, "a tie with the computer");
    await game.inSettings(async () => {
      await game.field(1, "Symbol").fill("O");
      await expectAccessible(page, "the settings, with a refusal");
    });
  });
}
