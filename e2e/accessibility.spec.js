import { cards, openMyGames, signUp, submit } from "./support/account.js";
import { expectAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { TIE, X_WINS } from "./support/game.js";
import { join, playInTurn } from "./support/online.js";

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
    await game.inPlayer("x", () => expectAccessible(page, "a player, and their winning boards"));
    await game.button("Reset score").click();
    await expectAccessible(page, "a toast");
    await game.play(TIE);
    await game.button("Computer").click();
    await expectAccessible(page, "a tie with the computer");
    await game.inPlayer("o", async () => {
      await game.field("Symbol").fill("ab");
      await expectAccessible(page, "the computer's dialog, with a refusal");
    });
    await game.inSettings(() => expectAccessible(page, "the settings"));
  });
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("axe finds nothing in an account or a review", async ({ game, page }) => {
      await game.link("Sign in").click();
      await submit(game, "Sign in", {});
      await expectAccessible(page, "a form, with a fault");
      await signUp(game, "Ada");
      await game.play(X_WINS);
      await openMyGames(game);
      await expectAccessible(page, "My games");
      await game.link("Account").click();
      await page.getByText("Delete my account").click();
      await expectAccessible(page, "the account");
      await page.goBack();
      await cards(game).getByRole("link").click();
      await game.button("Show the turning point").click();
      await expectAccessible(page, "the turning point");
      await game.button("Win, draw or loss").click();
      await expect(game.caption).toContainText("with best play");
      await expectAccessible(page, "what each square leads to");
    });

    test("axe finds nothing at a table", async ({ game, page, newDevice }) => {
      await game.button("Invite a friend").click();
      await expect(game.dialog).toBeVisible();
      await expectAccessible(page, "an invitation");
      const friend = await newDevice(await game.takeLink());
      await join(friend);
      await playInTurn(game, friend, "a1 b2");
      await friend.button("Take back").click();
      await expect(game.button("Accept")).toBeVisible();
      await expectAccessible(page, "a takeback");
      await game.button("Home").click();
      await expect(game.heading("Your online games")).toBeVisible();
      await expectAccessible(page, "the open tables");
    });

    test("axe finds nothing on the larger boards", async ({ game, page }) => {
      await game.chooseBoard("Ultimate");
      await game.play("d4 b2 f6 h8 e5");
      await game.button("Hint").click();
      await expect(page.locator(".hinted")).toHaveCount(1);
      await expectAccessible(page, "Ultimate, with a hint");
      await game.chooseBoard("Gomoku");
      await game.play("h8");
      await expectAccessible(page, "Gomoku");
      await game.button("Other boards").click();
      await page.getByText("Custom size").click();
      await expectAccessible(page, "the choice of boards");
    });
  });
}
