// A tap never lands on something that has only just appeared under it.

import { expectHistory, signUp } from "./support/account.js";
import { expect, test } from "./support/fixtures.js";
import { invite, join, playInTurn, startTable } from "./support/online.js";

test.use({ hasTouch: true });

/** The page's animations stand still, and so does its guard, however slow this machine is. */
async function stopAnimations({ page }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

async function centreOf(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second tap comes once the first has had its effect. */
async function tapTwice(game, control, between) {
  const [x, y] = await centreOf(typeof control === "string" ? game.button(control) : control);
  await stopAnimations(game);
  await game.page.touchscreen.tap(x, y);
  await between();
  await game.page.touchscreen.tap(x + 4, y - 4);
}

test("a double tap on Keep playing plays no square", async ({ game, newDevice }) => {
  await startTable(game, newDevice);
  await game.button("Resign").tap();
  await tapTwice(game, "Keep playing", () => expect(game.dialog).toBeHidden());
  await game.square("a1").press("Enter");
  await game.expectMarks({ a1: "X" });
});

test("a double tap on Join game or Accept does nothing more", async ({ game, newDevice }) => {
  const friend = await newDevice(await invite(game));
  await tapTwice(friend, "Join game", () => expect(friend.button("Resign")).toBeVisible());
  await expect(friend.dialog).toBeHidden();

  await playInTurn(game, friend, "a1");
  await friend.square("b2").press("Enter");
  await friend.button("Take back").press("Enter");
  await tapTwice(game, "Accept", () => game.expectMarks({ a1: "X" }));
  await friend.square("c3").press("Enter");
  await game.expectMarkCount(2);
  await expect(game.page.getByText("They played on")).toBeHidden();
});

test("a double tap on a board, or on Sign out, plays no square", async ({ game }) => {
  await signUp(game, "Ada");
  await game.button("Other boards").tap();
  const card = game.dialog.getByRole("button", { name: "5x5" });
  await tapTwice(game, card, () => expect(game.dialog).toBeHidden());
  await game.square("a1").press("Enter");
  await game.expectMarks({ a1: "X" });
  await expectHistory(game, ["a1"]);
  await game.link("My games").press("Enter");
  await tapTwice(game, game.button("Sign out"), () => expect(game.board).toBeVisible());
  await game.square("a1").press("Enter");
  await game.expectMarks({ a1: "X" });
});

test("a double tap opens a dialog and leaves it open, and a later tap outside closes it", async ({
  game,
  page,
}) => {
  await tapTwice(game, "Settings", () => expect(game.dialog).toBeVisible());
  await expect(game.dialog).toBeVisible();
  await page.touchscreen.tap(2, 2);
  await expect(game.dialog).toBeHidden();
});

test("a tap meant for Copy link as the friend arrives plays no square", async ({
  game,
  page,
  newDevice,
}) => {
  await game.button("Invite a friend").tap();
  const [x, y] = await centreOf(game.button("Copy link"));
  await stopAnimations(game);
  await join(await newDevice(page.url()));
  await expect(game.dialog).toBeHidden();
  await page.touchscreen.tap(x, y);
  await game.square("a1").press("Enter");
  await game.expectMarks({ a1: "X" });
});

test("the friend's arrival leaves a name half typed alone", async ({ game, newDevice }) => {
  const link = await invite(game);
  await game.button("Your name").tap();
  await game.dialog.getByLabel("Name", { exact: true }).pressSequentially("Zo");
  const friend = await newDevice(link);
  await join(friend);
  await expect(game.message).toHaveText("X Your turn");
  await game.page.keyboard.type("e");
  await expect(friend.message).toHaveText("X Zoe’s turn");
});
