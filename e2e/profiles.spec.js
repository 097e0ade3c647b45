// On a shared computer, nothing of one person is drawn or sent for the next.

import {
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
import { invite, startTable } from "./support/online.js";
import { Server } from "./support/server.js";

test.use({ expectedErrors: FAILED_REQUEST, serviceWorkers: "allow" });

async function leaveTraces(game) {
  await game.fill("x", "Name", "Zoë");
  await game.play(X_WINS);
  await game.button("Play again").click();
  await game.play("b2");
}

async function expectNoTraces(game) {
  await expect(game.link("Sign in")).toBeVisible();
  await game.expectMarks({});
  await game.expectScore({});
  expect(await game.page.content()).not.toMatch(/Zoë|Lovelace/);
}

async function expectTraces(game) {
  await expect(game.page.locator("#signed-in")).toContainText("Signed in as Lovelace");
  await game.expectMarks({ b2: "X" });
  await game.expectScore({ x: 1 });
}

/** What is left when a browser is closed and opened again. */
async function closeBrowser(context) {
  const lasting = (await context.cookies()).filter(({ expires }) => expires > 0);
  await context.clearCookies();
  await context.addCookies(lasting);
}

async function changePasswordElsewhere(request, server) {
  const data = { name: "Lovelace", password: PASSWORD };
  const { token } = await (await request.post(`${server.url}api/v1/sessions`, { data })).json();
  await request.put(`${server.url}api/v1/me/password`, {
    data: { old: PASSWORD, new: PASSWORD },
    headers: { Authorization: `Bearer ${token}` },
  });
}

test("signing up takes everything along, and signing in again brings it back", async ({ game }) => {
  await leaveTraces(game);
  await signUp(game, "Lovelace");
  await expectTraces(game);
  await expectHistory(game, ["b2"]);
  await signOut(game);
  await expectNoTraces(game);
  await game.play("c3");
  await signIn(game, "Lovelace");
  await expectTraces(game);
  await expectHistory(game, ["b2"]);
  await signOut(game);
  await game.expectMarks({ c3: "X" });
});

test("a win on the board at signing up is in the history", async ({ game }) => {
  await game.play(X_WINS);
  await signUp(game, "Lovelace");
  await expectHistory(game, [X_WINS]);
});

test("a sign-in ends with the browser, even offline", async ({ game, context, server }) => {
  await game.readyForOffline();
  await signUp(game, "Lovelace");
  await leaveTraces(game);
  await server.stop();
  await game.reload();
  await expectTraces(game);
  await closeBrowser(context);
  await game.reload();
  await expectNoTraces(game);
});

test("whoever asks to stay signed in stays", async ({ game, context }) => {
  await signUp(game, "Lovelace", { stays: true });
  await leaveTraces(game);
  await closeBrowser(context);
  await game.reload();
  await expectTraces(game);
  await expectHistory(game, ["b2", X_WINS]);
});

test("a sign-in that is ended elsewhere clears the board, says so, and loses no move", async ({
  game,
  request,
  server,
}) => {
  await signUp(game, "Lovelace");
  await leaveTraces(game);
  await expectHistory(game, ["b2", X_WINS]);
  await changePasswordElsewhere(request, server);
  await game.play("a1");
  await expect(game.page.getByText("You have been signed out")).toBeVisible();
  await expectNoTraces(game);
  await signIn(game, "Lovelace");
  await expectHistory(game, ["b2 a1", X_WINS]);
});

test("an open account screen finds out that its sign-in has ended", async ({
  game,
  request,
  server,
}) => {
  await signUp(game, "Lovelace");
  await openAccount(game);
  await changePasswordElsewhere(request, server);
  await game.link("Download my data").click();
  await expect(game.heading("Sign in")).toBeVisible();
  await expect(game.page.getByText("You have been signed out")).toBeVisible();
});

test("deleting an account leaves nothing of it on the device", async ({ game, page }) => {
  await signUp(game, "Lovelace");
  await leaveTraces(game);
  await invite(game);
  await openAccount(game);
  await page.getByText("Delete my account").click();
  await submit(game, "Delete for good", { "Your password": PASSWORD });
  await expectNoTraces(game);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Zoë|Lovelace/);
});

test("with a silent server, signing out works and says what is unsent", async ({
  game,
  page,
  server,
}) => {
  await signUp(game, "Lovelace");
  process.kill(server.pid, "SIGSTOP");
  await leaveTraces(game);
  await game.link("My games").click();
  await game.button("Sign out").click();
  await expect(game.dialog).toContainText("2 games are not saved");
  await game.button("OK").click();
  await expectNoTraces(game);
  process.kill(server.pid, "SIGCONT");
  await signUp(game, "Bo");
  await expectHistory(game, []);
  await expect(page.getByText("Not saved yet")).toBeHidden();
});

test("an account's table is not behind Back, nor its seat at the link, after an offline sign-out", async ({
  game,
  page,
  context,
  newDevice,
}) => {
  await signUp(game, "Lovelace");
  await startTable(game, newDevice);
  const link = page.url();
  await openMyGames(game);
  await context.setOffline(true);
  await game.button("Sign out").click();
  await page.goBack();
  await page.goBack();
  await expect(game.button("Computer")).toBeVisible();
  await page.goto("about:blank");
  await context.setOffline(false);
  await game.open(link);
  await expect(game.caption).toContainText("You are watching");
});

test("offline, signing out needs none of the account's screens", async ({ game, page, server }) => {
  await game.readyForOffline();
  const data = { name: "Lovelace", password: PASSWORD };
  await page.request.post(`${server.url}api/v1/accounts`, { data });
  await game.reload();
  await expect(game.link("My games")).toBeVisible();
  await leaveTraces(game);
  await expectHistory(game, ["b2", X_WINS]);
  await server.stop();
  await game.link("My games").click();
  await game.button("Sign out").click();
  await expectNoTraces(game);
});

test("a long name leaves the header on one line", async ({ game, page }) => {
  const { height } = await page.locator("header").boundingBox();
  await signUp(game, "augusta.ada.lovelace@example.org");
  expect((await page.locator("header").boundingBox()).height).toBe(height);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("a sign-up whose answer is lost is finished by trying again", async ({
    game,
    page,
    request,
  }) => {
    await leaveTraces(game);
    const loseAnswer = async (route) => {
      await request.post(route.request().url(), { data: route.request().postData() });
      await route.abort();
    };
    await page.route("**/accounts", loseAnswer, { times: 1 });
    await game.open(`${page.url()}#sign-up`);
    await submit(game, "Sign up", { "Name or e-mail": "Lovelace", Password: PASSWORD });
    await expect(page.getByText("You are offline")).toBeVisible();
    await game.button("Sign up").click();
    await expectTraces(game);
  });
});

test("two servers on one host keep their guests apart", async ({ game, page, folder }) => {
  const other = new Server(`${folder}/other.db`);
  await other.start();
  try {
    const link = await invite(game);
    await game.open(other.url);
    await invite(game);
    await page.goto(link);
    await expect(game.message).toHaveText("Waiting for your friend");
  } finally {
    await other.stop();
  }
});

test("a password can be shown, and staying signed in is off at first", async ({ game }) => {
  await game.link("Sign in").click();
  await expect(input(game, "Stay signed in")).not.toBeChecked();
  await game.button("Show password").click();
  await expect(input(game, "Password")).toHaveAttribute("type", "text");
});
