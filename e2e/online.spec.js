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
  await expect(page).toHaveTitle("noughts");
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
  await game.inSettings(async () => {
    await game.field(1, "Name").fill("<b>Zoë</b>");
    await game.field(1, "Symbol").fill("★");
  });
  const friend = await newDevice(await invite(game));
  await expect(friend.message).toHaveText("★ <b>Zoë</b> invites you");
  await friend.button("Your name").click();
  await friend.button("★").click();
  await friend.button("Close").click();
  await join(friend);
  await playInTurn(game, friend, "a1 b2");
  await game.expectMarks({ a1: "★", b2: "O" });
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
