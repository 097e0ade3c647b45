import { expectHistory, signIn, signOut, signUp } from "./support/account.js";
import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";

const SAVING = "**/api/v1/games";

test.use({ expectedErrors: FAILED_REQUEST });
test.beforeEach(({ game }) => signUp(game, "Ada"));

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("moves made offline are sent later, once and in order, across reloads", async ({
    game,
    page,
    server,
  }) => {
    await game.readyForOffline();
    await server.stop();
    await game.play("a1 a2");
    await game.reload();
    await game.play("b1 b2 c1");
    await game.button("Play again").click();
    await game.play("c3");
    await game.reload();
    await expect(page.getByText("Not saved yet")).toBeVisible();
    await server.start();
    await expect(page.getByText("Not saved yet")).toBeHidden();
    await expectHistory(game, ["c3", X_WINS]);
  });
});

test("a game whose answer is lost is sent again, and counts once", async ({ game, page }) => {
  await page.route(SAVING, async (route) => {
    if (route.request().method() === "GET") return route.continue();
    await route.fetch();
    await route.abort();
  });
  await game.play(X_WINS);
  await expectHistory(game, [X_WINS]);
  await expect(page.getByText("Not saved yet")).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  await expect(page.getByText("Not saved yet")).toBeHidden();
  await expectHistory(game, [X_WINS]);
});

test("unsent games wait for the account that played them", async ({ game, page, context }) => {
  await page.route(SAVING, (route) => route.abort());
  await game.play(X_WINS);
  await game.button("Play again").click();
  await context.clearCookies();
  await page.unrouteAll({ behavior: "wait" });
  await game.reload();

  await signUp(game, "Bo");
  await game.play("b2");
  await expectHistory(game, ["b2"]);
  await signOut(game);
  await signIn(game, "Ada");
  await expectHistory(game, [X_WINS]);
});

test("one player's moves never reach the next player's history", async ({ game }) => {
  await game.play("a1 a2");
  await signOut(game);
  await signUp(game, "Bo");
  await game.play("c3");
  await expectHistory(game, ["c3"]);
});

test("a game is kept even if the network fails just after the page has loaded", async ({
  game,
  page,
}) => {
  await game.reload();
  await page.route("**", (route) => route.abort());
  await game.play(X_WINS);
  await game.button("Play again").click();
  await page.unrouteAll({ behavior: "wait" });
  await game.reload();
  await expectHistory(game, [X_WINS]);
});

test("signing out takes effect offline, and reaches the server later", async ({ game, page }) => {
  await page.getByRole("link", { name: "My games" }).click();
  await game.button("Sign out").waitFor();
  await page.route("**/api/**", (route) => route.abort());
  await game.button("Sign out").click();
  await page.getByRole("link", { name: "Sign in" }).waitFor();
  await page.unrouteAll({ behavior: "wait" });
  await game.reload();
  const status = async () =>
    (await page.request.get(new URL("api/v1/me", page.url()).href)).status();
  await expect.poll(status).toBe(401);
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
});

test("a game whose moves are all undone leaves the history", async ({ game }) => {
  await game.play("a1");
  await expectHistory(game, ["a1"]);
  await game.button("Undo").click();
  await expectHistory(game, []);
});

test("a move that is undone leaves the history", async ({ game }) => {
  await game.play("a1 b2");
  await game.button("Undo").click();
  await expectHistory(game, ["a1"]);
  await game.play("c3");
  await expectHistory(game, ["a1 c3"]);
});

test("damaged account values leave a board that plays and saves", async ({ game, page }) => {
  const { id } = await page.evaluate(() => JSON.parse(localStorage["noughts.player"]));
  const illegal = JSON.stringify({ account: id, key: "1", board: "classic", moves: ["a1", "a1"] });
  const played = [];
  for (const [square, text] of Object.entries({ a1: "{", b2: "null", c3: "[]", b1: illegal })) {
    await page.evaluate((values) => void Object.assign(localStorage, values), {
      "noughts.player": text,
      [`noughts.unsent.${id}.1`]: text,
    });
    await game.reload();
    await game.play(square);
    played.push(square);
    await expectHistory(game, [played.join(" ")]);
  }
});
