import { expectHistory, PASSWORD, signIn, signUp, submit } from "./support/account.js";
import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";
import { invite, join, playInTurn, startTable } from "./support/online.js";

test.use({ expectedErrors: FAILED_REQUEST });

test("only pressing Join takes the seat, and the game at home is kept", async ({
  game,
  page,
  request,
  newTab,
  newDevice,
}) => {
  await game.play("c3");
  await game.button("Invite a friend").click();
  await expect(game.dialog).toContainText("works only on this computer");
  await expect(game.dialog.getByRole("img", { name: "QR code" })).not.toHaveJSProperty(
    "naturalWidth",
    0,
  );
  const link = await game.takeLink();
  await request.head(link);
  expect(await (await request.get(link)).text()).toContain("Play tic-tac-toe with me");
  await expect((await newTab(link)).message).toHaveText("Waiting for your friend");
  const onlooker = await newDevice(link);
  await expect(onlooker.message).toHaveText("X invites you");

  await join(await newDevice(link));
  await expect(onlooker.caption).toContainText("You are watching");
  await expect(game.message).toHaveText("X Your turn");
  await page.goBack();
  await game.expectMarks({ c3: "X" });
  await page.getByRole("link", { name: "Your turn" }).click();
  await expect(game.button("Resign")).toBeVisible();
});

test("a link to no table says so", async ({ visitor, server }) => {
  await visitor.open(`${server.url}?t=mistyped`);
  await expect(visitor.alert("There is no game at this link")).toBeVisible();
  await visitor.link("Back to the game").click();
  await expect(visitor.board).toBeVisible();
});

test("a guest who signs up or in keeps seat and games, on any device", async ({
  game,
  server,
  request,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  await playInTurn(game, friend, "a1 a2");
  await signUp(game, "Lovelace");
  await playInTurn(game, friend, "b1 b2");
  expect(await friend.page.content()).not.toContain("Lovelace");

  const phone = await newDevice();
  await signIn(phone, "Lovelace");
  await phone.page.getByRole("link", { name: "Your turn" }).click();
  await expect(phone.button("Resign")).toBeVisible();
  await phone.play("c1");
  await expect(game.message).toHaveText("You win!");
  await request.post(`${server.url}api/v1/accounts`, { data: { name: "Bo", password: PASSWORD } });
  await signIn(friend, "Bo");
  await expect(friend.message).toHaveText("You lose");
  for (const player of [game, friend]) await expectHistory(player, ["a1 a2 b1 b2 c1"]);
});

test("a guest is warned before signing in as their own opponent", async ({ game, newDevice }) => {
  await signUp(game, "Ada");
  const friend = await startTable(game, newDevice);
  await friend.link("Sign in").click();
  await submit(friend, "Sign in", { "Name or e-mail": "Ada", Password: PASSWORD });
  await expect(friend.dialog).toContainText("Signing in resigns it");
  await expect(game.message).toHaveText("X Your turn");
  await friend.button("Resign and sign in").click();
  await expect(game.message).toHaveText("You win!");
});

test("on plain http a sign-in lasts, and an invitation is truly copied", async ({
  visitor,
  server,
  page,
  newDevice,
}) => {
  await visitor.open(server.homeNetworkUrl);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await signUp(visitor, "Ada");
  await visitor.reload();
  await visitor.play("b2");
  await expectHistory(visitor, ["b2"]);

  await visitor.button("Invite a friend").click();
  await visitor.button("Copy link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  await expect(visitor.dialog).not.toContainText("only on this computer");
  const link = await visitor.takeLink();
  expect(link).toContain(server.homeNetworkUrl);

  const friend = await newDevice(link);
  await join(friend);
  await playInTurn(visitor, friend, "a1 c3");
  await visitor.expectMarks({ a1: "X", c3: "O" });

  await visitor.link("My games").click();
  await page.getByLabel("Game ID").press("ControlOrMeta+V");
  await expect(page.getByLabel("Game ID")).toHaveValue(link);
});

test("a link that can't be copied is selected instead", async ({ visitor, server, page }) => {
  await page.addInitScript(() => {
    document.execCommand = () => false;
  });
  await visitor.open(server.homeNetworkUrl);
  const link = await invite(visitor);
  await visitor.button("Send the link").click();
  await visitor.button("Copy link").click();
  await expect(page.getByText("Copy it by hand")).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toBe(link);
});
