import { signIn, signUp } from "./support/account.js";
import { expect, test } from "./support/fixtures.js";
import { invite, join, playInTurn, startTable } from "./support/online.js";

test("two play while a third watches, then rematch and resign", async ({
  game,
  page,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  const spectator = await newDevice(page.url());
  await expect(game.button("Hint")).toBeHidden();
  await game.play("a1");
  await spectator.expectMarks({ a1: "X" });
  await expect(friend.page).toHaveTitle(/^Your turn/);
  await expect(page).toHaveTitle("Play tic-tac-toe – noughts");
  await playInTurn(friend, game, "a2 b1");
  await friend.expectMarkCount(3);
  await spectator.expectMarkCount(3);
  await spectator.play("c3");
  await expect(spectator.alert("You are watching")).toBeVisible();
  await game.play("c3");
  await expect(game.alert("not your turn")).toBeVisible();

  await playInTurn(friend, game, "b2 c1");
  await expect(game.message).toHaveText("You win!");
  await expect(friend.message).toHaveText("You lose");
  await expect(spectator.message).toHaveText("X wins!");

  await game.button("Play again").click();
  await expect(friend.caption).toHaveText("X wants a rematch.");
  await friend.button("Play again").click();
  await expect(friend.message).toHaveText("O Your turn");
  await game.button("Resign").click();
  await game.button("Yes, resign").click();
  await expect(friend.caption).toHaveText("X resigned.");
  for (const viewer of [game, friend, spectator]) await viewer.expectScore({ x: 1, o: 1 });

  await friend.page.close();
  await expect(page.getByRole("img", { name: "not connected" })).toHaveCount(1);
});

test("in Ultimate, a takeback is declined and then accepted", async ({ game, newDevice }) => {
  await game.chooseBoard("Ultimate");
  const friend = await startTable(game, newDevice);
  await game.play("d4");
  await expect(friend.caption).toHaveText(/top.left board/);
  await game.button("Take back").click();
  await friend.button("Decline").click();
  await expect(game.page.getByText("was declined")).toBeVisible();
  await game.button("Take back").click();
  await friend.button("Accept").click();
  for (const player of [game, friend]) await player.expectMarks({});
  await expect(game.message).toHaveText("X Your turn");
});

test("names arrive as text, and two like symbols are kept apart", async ({ game, newDevice }) => {
  await game.fill("x", "Name", "<b>Zoë</b>");
  await game.fill("x", "Symbol", "★");
  const friend = await newDevice(await invite(game));
  await expect(friend.message).toHaveText("★ <b>Zoë</b> invites you");
  await friend.button("Your name").click();
  await expect(friend.button("O")).toHaveAttribute("aria-pressed", "true");
  await friend.button("★").click();
  await expect(friend.alert("other player has")).toBeVisible();
  await friend.button("Close").click();
  await join(friend);
  await playInTurn(game, friend, "a1 b2");
  await game.expectMarks({ a1: "★", b2: "O" });
});

test("a name reaches the table from its dialog and from the settings, and no device wipes it", async ({
  game,
  page,
  newDevice,
}) => {
  await signUp(game, "Ada");
  const friend = await startTable(game, newDevice);
  const link = page.url();
  await game.button("Your name").click();
  await game.dialog.getByLabel("Name", { exact: true }).pressSequentially("Zoë");
  await game.button("O").click();
  await expect(game.alert("other player has")).toBeVisible();
  await game.button("Close").click();
  await expect(friend.message).toHaveText("X Zoë’s turn");

  const phone = await newDevice();
  await signIn(phone, "Ada");
  await phone.open(link);
  await phone.button("Your name").click();
  await phone.button("🦊").click();
  await expect(friend.message).toHaveText("🦊 Zoë’s turn");

  await game.button("Home").click();
  await expect(game.button("Computer")).toBeVisible();
  await game.fill("x", "Name", "Zed");
  await page.getByRole("link", { name: "Your turn" }).click();
  await expect(friend.message).toHaveText("🦊 Zed’s turn");
});

test("a takeback shows at home, says how much it takes, and may be passed over", async ({
  game,
  page,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  await playInTurn(game, friend, "a1");
  await game.button("Take back").click();
  await expect(friend.button("Accept")).toBeVisible();
  await friend.play("b2");
  await expect(page.getByText("They played on")).toBeVisible();

  await game.button("Take back").click();
  await expect(friend.caption).toContainText("two moves");
  await friend.button("Home").click();
  await friend.page
    .getByRole("link", { name: /Answer their takeback Classic against X .*\d/ })
    .click();
  await friend.button("Accept").click();
  await expect(page.getByText("Two moves were taken back")).toBeVisible();
});

test("the question about resigning goes when the round ends", async ({ game, newDevice }) => {
  const friend = await startTable(game, newDevice);
  for (const player of [game, friend]) await player.button("Resign").click();
  await friend.button("Yes, resign").click();
  await expect(game.dialog).toBeHidden();
  await expect(game.message).toHaveText("You win!");
});

test("a second press doesn't fall on the control that takes the first one's place", async ({
  game,
  page,
}) => {
  await invite(game);
  await game.button("Home").press("Enter");
  await expect(game.button("Computer")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(game.button("Computer")).toHaveAttribute("aria-pressed", "false");
});

test("the review of a resigned round tells who resigned", async ({ game, newDevice }) => {
  const friend = await startTable(game, newDevice);
  await playInTurn(game, friend, "a1 b2");
  await game.button("Resign").click();
  await game.button("Yes, resign").click();
  await game.button("Review").click();
  await expect(game.message).toHaveText("O wins!");
  await expect(game.caption).toHaveText("X resigned.");
});
