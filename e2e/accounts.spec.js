import { readFile } from "node:fs/promises";
import {
  cards,
  expectHistory,
  input,
  openAccount,
  openMyGames,
  PASSWORD,
  signIn,
  signOut,
  signUp,
  submit,
} from "./support/account.js";
import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";
import { invite } from "./support/online.js";

test.use({ expectedErrors: FAILED_REQUEST });

test("a form says beside the field what is wrong, and keeps what was typed", async ({ game }) => {
  await signUp(game, "Ada@example.org");
  await signOut(game);
  await game.link("Sign in").click();
  await expect(game.page.getByText("can reset it")).toBeVisible();
  await submit(game, "Sign in", { "Name or e-mail": "ada@example.org", Password: "not the one" });
  await expect(game.page.getByText("do not match")).toBeVisible();

  await game.link("Sign up").click();
  await expect(input(game, "Password")).toHaveAttribute("autocomplete", "new-password");
  for (const [name, password, culprit, fault] of [
    ["", PASSWORD, "Name or e-mail", /Fill this in/],
    ["Bo", "short", "Password", /^A password .*8/],
    ["Bartholomew Q", "bartholomew q", "Password", /name/],
    [" ADA@example.org ", PASSWORD, "Name or e-mail", /taken/],
  ]) {
    await submit(game, "Sign up", { "Name or e-mail": name, Password: password });
    await expect(input(game, culprit)).toHaveAccessibleDescription(fault);
    await expect(input(game, culprit)).toBeFocused();
    await expect(input(game, "Name or e-mail")).toHaveValue(name);
    await expect(input(game, "Password")).toHaveValue(password);
  }
});

test("a new password signs the other devices out", async ({ game, newDevice }) => {
  await signUp(game, "Ada");
  const phone = await newDevice();
  await signIn(phone, " ada ");
  await openAccount(game);
  const passwords = { "Current password": PASSWORD, "New password": "four quite new words" };
  await submit(game, "Change password", passwords);
  await expect(game.page.getByText("Password changed")).toBeVisible();
  await expect(input(game, "New password")).toHaveValue("");

  await phone.link("My games").click();
  await submit(phone, "Sign in", { "Name or e-mail": "Ada", Password: "four quite new words" });
  await expect(phone.heading("My games")).toBeVisible();
});

test("a player downloads their data and deletes their account", async ({ game, page }) => {
  await signUp(game, "Ada");
  await game.play("b2 a1");
  await openAccount(game);
  const download = page.waitForEvent("download");
  await game.link("Download my data").click();
  const data = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(data.games).toMatchObject([{ moves: ["b2", "a1"] }]);

  await page.getByText("Delete my account").click();
  await submit(game, "Delete for good", { "Your password": PASSWORD });
  await expect(page.getByText("has been deleted")).toBeVisible();
  await signUp(game, "Ada");
  await expectHistory(game, []);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("after sign-out nothing shows in any tab or behind Back, and no history is stored", async ({
    game,
    page,
    context,
    newTab,
  }) => {
    await game.readyForOffline();
    await signUp(game, "Lovelace");
    await game.play(X_WINS);
    const table = new URL(await invite(game)).searchParams.get("t");
    await game.button("Home").click();
    await openMyGames(game);
    const id = await cards(game).locator("code").textContent();
    const other = await newTab(page.url());
    await expect(cards(other)).toHaveCount(1);

    await game.button("Sign out").click();
    await expect(game.board).toBeVisible();
    const traces = new RegExp(`Lovelace|${id}|${table}`);
    expect(await page.content()).not.toMatch(traces);
    await page.goBack();
    for (const tab of [game, other]) {
      await expect(tab.heading("Sign in")).toBeVisible();
      expect(await tab.page.content()).not.toMatch(traces);
    }
    const stored = await page.evaluate(async () => {
      const cached = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
      const urls = (await Promise.all(cached)).flat().map((request) => request.url);
      return JSON.stringify([{ ...localStorage }, { ...sessionStorage }, urls]);
    });
    expect(stored).not.toMatch(new RegExp(`Lovelace|${id}`));
    expect(stored).not.toContain("/api/");
    // This one signs nobody in. It keeps a stranger's guesses from locking this browser out.
    await expect
      .poll(() => context.cookies())
      .toMatchObject([{ name: expect.stringMatching(/^noughts-known/) }]);
  });
});
