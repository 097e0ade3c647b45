import { cards, openMyGames, signUp } from "./support/account.js";
import { expectAccessible } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { join, playInTurn, startTable } from "./support/online.js";

async function inviteWithClock(host, clock) {
  await host.button("Invite a friend").click();
  await expect(host.option("Clock", "No clock")).toBeChecked();
  await host.option("Clock", clock).click();
  await expect(host.option("Clock", clock)).toBeChecked();
  return host.takeLink();
}

const clockOf = (player, side) => player.seat(side).getByRole("timer");

test("a clock warns, and its flag falls, whatever time the device thinks it is", async ({
  game,
  page,
  newDevice,
}) => {
  await page.clock.setFixedTime(new Date("2001-01-01"));
  const friend = await newDevice(await inviteWithClock(game, "10 s a move"));
  await expect(friend.caption).toContainText("10 s a move");
  await expect(clockOf(friend, "x")).toHaveText("0:10");
  await join(friend);
  await expect(game.alert("Your time is running out!")).toBeVisible();
  await expect(clockOf(game, "x")).toHaveAttribute("data-short");
  await expect(friend.alert("Your time is running out!")).toBeHidden();
  await expect(game.caption).toHaveText("You ran out of time.");
  await expect(clockOf(friend, "x")).toHaveText("0:00");
  await friend.expectScore({ o: 1 });
  await expectAccessible(page, "a timed table");
  await friend.button("Review").click();
  await friend.reload();
  await expect(friend.page.locator(".words")).toContainText("ran out of time");
});

test("only the clock of the player to move runs", async ({ game, newDevice }) => {
  const friend = await newDevice(await inviteWithClock(game, "5:00 each, + 3 s a move"));
  await join(friend);
  await playInTurn(game, friend, "a1");
  await expect(friend.message).toContainText("Your turn");
  const stopped = await clockOf(friend, "x").textContent();
  await expect(clockOf(friend, "o")).toHaveText(/^4:5[0-7]$/);
  await expect(clockOf(friend, "x")).toHaveText(stopped);
  await expect(clockOf(game, "x")).toHaveText(stopped);
});

test("a draw is declined, offered again only after a move, and agreed", async ({
  game,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  await game.button("Offer a draw").click();
  await expect(friend.caption).toHaveText("X offers a draw.");
  await friend.button("Decline").click();
  await expect(game.page.getByText("The draw was declined.")).toBeVisible();
  await expect(game.button("Offer a draw")).toBeHidden();
  await game.play("b2");
  await game.button("Offer a draw").click();
  await friend.button("Accept").click();
  await expect(friend.caption).toHaveText("A draw was agreed.");
  await game.expectScore({ draws: 1 });
});

test("a round can be abandoned once the other player has long been away", async ({
  game,
  newDevice,
}) => {
  await signUp(game, "Ada");
  const friend = await startTable(game, newDevice);
  await playInTurn(game, friend, "a1");
  await friend.page.close();
  await expect(game.caption).toContainText("is away");
  await expect(game.button("Abandon the round")).toBeHidden();
  await game.button("Abandon the round").click({ timeout: 90_000 });
  await expect(game.caption).toHaveText("This round counts for nobody.");
  await game.expectScore({});
  await openMyGames(game);
  await cards(game)
    .getByRole("link", { name: /Abandoned/ })
    .click();
  await expect(game.button("Next move")).toBeVisible();
  await expect(game.button("Resume")).toBeHidden();
});
