import { readFile } from "node:fs/promises";
import { cards, openMyGames, signUp } from "./support/account.js";
import { expectAccessible } from "./support/axe.js";
import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";
import { playInTurn } from "./support/online.js";
import { admit, hostRoom, inOrderOfPlay, nameOf, rowOf, typeCode } from "./support/room.js";

test.use({ expectedErrors: FAILED_REQUEST, viewport: { width: 1280, height: 720 } });

async function finish(host) {
  await host.button("Finish").click();
  await host.dialog.getByRole("button", { name: "Finish" }).click();
}

test("a class joins by code, plays, is paired again, and ends on a podium", async ({
  game: host,
  page,
  newDevice,
}) => {
  const code = await hostRoom(host, "30 s a move");
  const pupils = [await newDevice(), await newDevice()];
  await typeCode(pupils[0], code);
  await typeCode(pupils[1], ` ${code.slice(0, 3)} ${code.slice(3)} `.toLowerCase());
  for (const pupil of pupils) pupil.name = await nameOf(pupil);
  await expect(page.getByRole("heading", { name: "2 players" })).toBeVisible();
  await host.button("Start").dblclick();

  const [winner, loser] = await inOrderOfPlay(...pupils);
  await playInTurn(winner, loser, "a1 a2 b1 b2");
  await expect(page.getByRole("img", { name: "The board after move 4" })).toBeVisible();
  await playInTurn(winner, loser, "c1");
  await expect(rowOf(host, winner.name)).toContainText("2 points");
  await expect(loser.message).toContainText("Your turn");
  await loser.expectMarks({});
  await expect(winner.page.getByText("Place 1 of 2")).toBeVisible();

  await finish(host);
  for (const viewer of [host, loser])
    await expect(viewer.page.locator(".podium bdi")).toHaveText(winner.name);
  const downloading = page.waitForEvent("download");
  await host.link("Download the results").click();
  expect(await readFile(await (await downloading).path(), "utf8")).toContain(`1,"${winner.name}"`);

  await host.button("Start again").click();
  await host.dialog.getByRole("button", { name: "Start again" }).click();
  await expect(winner.message).toHaveText("You’re in! The host will start soon.");
  await host.button("Start").click();
  await expect(rowOf(host, winner.name)).toContainText("0 points");
});

test("a wrong code and a locked room are explained", async ({ game: host, newDevice }) => {
  const code = await hostRoom(host);
  await host.button("Lock the room").click();
  await expect(host.button("Lock the room")).toHaveAttribute("aria-pressed", "true");
  const pupil = await newDevice();
  await typeCode(pupil, "AAAAAA");
  await expect(pupil.alert("There is no such room")).toBeVisible();
  await typeCode(pupil, code);
  await expect(pupil.page.getByText("The host has locked this room.")).toBeVisible();
  await host.button("Lock the room").click();
  await expect(host.button("Lock the room")).toHaveAttribute("aria-pressed", "false");
  await pupil.button("Join the room").click();
  await expect(rowOf(host, await nameOf(pupil))).toBeVisible();
});

test("names are made up in the pupil's language, and typed only if the host allows", async ({
  game: host,
  newDevice,
}) => {
  await hostRoom(host);
  const japanese = await newDevice(`${host.page.url()}&lang=ja`);
  await japanese.page.locator("form button").click();
  expect(await nameOf(japanese)).not.toMatch(/[a-z]/i);

  const [pupil] = await admit(host, newDevice, 1);
  await expect(pupil.button("Your name")).toBeHidden();
  await host.button("Allow typed names").click();
  await pupil.button("Your name").click();
  await pupil.field("Name").fill(await nameOf(japanese));
  await pupil.button("Rename").click();
  await expect(pupil.alert("That name is taken")).toBeVisible();
  await pupil.field("Name").fill("<b>Ada</b>");
  await pupil.button("Rename").click();

  await rowOf(host, "<b>Ada</b>").click();
  await host.field("Name").fill("Ada");
  await host.button("Rename").click();
  await expect.poll(() => nameOf(pupil)).toBe("Ada");
  await rowOf(host, "Ada").click();
  await host.button("Remove from the room").click();
  await expect(pupil.page.getByText("You are no longer in this room.")).toBeVisible();
  await expect(rowOf(host, "Ada")).toBeHidden();
});

test("the host's typing outlasts news of the room", async ({ game: host, newDevice }) => {
  await hostRoom(host);
  const [pupil] = await admit(host, newDevice, 1);
  await rowOf(host, pupil.name).click();
  await host.field("Name").fill("Gra");
  const [late] = await admit(host, newDevice, 1);
  await expect(host.page.locator(".standings")).toContainText(late.name);
  await expect(host.field("Name")).toHaveValue("Gra");
});

test("practice gives way to a round, and leaves the device's own game alone", async ({
  game: host,
  newDevice,
  server,
}) => {
  const code = await hostRoom(host, "30 s a move");
  const pupil = await newDevice();
  await pupil.play("c3");
  await typeCode(pupil, code);
  await host.button("Start").click();
  await pupil.button("Practise while you wait").click();
  await pupil.play("b2");
  await pupil.expectMarkCount(2);

  await host.button("Play too").click();
  const [first, second] = await inOrderOfPlay(host, pupil);
  await pupil.expectMarks({});
  await playInTurn(first, second, X_WINS);
  await expect(first.message).toHaveText("You win!");
  await pupil.open(server.url);
  await pupil.expectMarks({ c3: "X" });
});

test("a host who is playing can go back to the room and its controls", async ({
  game: host,
  newDevice,
}) => {
  await hostRoom(host, "30 s a move");
  const [pupil] = await admit(host, newDevice, 1);
  await host.button("Play too").click();
  await host.button("Start").click();
  await inOrderOfPlay(host, pupil);
  await host.button("Standings").click();
  await host.button("Pause").click();
  await host.button("Go to your round").click();
  await expect(host.caption).toHaveText("The clocks are paused.");
  await host.button("Standings").click();
  await host.button("Resume").click();
  await finish(host);
  await expect(pupil.message).toHaveText("That’s the end. Well played, everyone!");
});

test("a round outlasts a reload, a crash and a visit to the home page, and counts once", async ({
  game: host,
  newDevice,
  server,
}) => {
  await hostRoom(host, "5:00 each, + 3 s a move");
  const pupils = await admit(host, newDevice, 2);
  await host.button("Start").click();
  const [winner, loser] = await inOrderOfPlay(...pupils);
  await playInTurn(winner, loser, "a1 a2");
  await winner.reload();
  await expect(winner.message).toContainText("Your turn");
  await server.stop();
  await winner.play("b1");
  await expect(host.message).toHaveText("Connection lost. Reconnecting…");
  await server.start();
  await loser.expectMarkCount(3);
  await loser.open(server.url);
  await loser.page.getByRole("link", { name: /Your turn/ }).click();
  await expect(loser.page).toHaveURL(host.page.url());
  await playInTurn(loser, winner, "b2 c1");
  await expect(rowOf(host, winner.name)).toContainText("2 points");
  await server.restart();
  await host.reload();
  await rowOf(host, winner.name).click();
  await expect(host.dialog).toContainText("Wins: 1. Ties: 0. Losses: 0.");
});

test("a device that is handed over is a new member, and no longer the last pupil's account", async ({
  game: host,
  newDevice,
}) => {
  const code = await hostRoom(host, "30 s a move");
  const [other] = await admit(host, newDevice, 1);
  const shared = await newDevice();
  await signUp(shared, "Ada");
  await typeCode(shared, code);
  const before = await nameOf(shared);
  await host.button("Start").click();
  await playInTurn(...(await inOrderOfPlay(shared, other)), "b2");
  await host.button("Pause").click();
  await other.button("Resign").click();
  await other.button("Yes, resign").click();
  await expect(shared.message).toHaveText("You win!");
  await openMyGames(shared);
  await expect(cards(shared)).toHaveCount(1);
  await shared.link("Rooms").click();
  await shared.link(code).click();

  await shared.button("Hand over").click();
  await shared.dialog.getByRole("button", { name: "Hand over" }).click();
  await shared.button("Join the room").click();
  await expect(rowOf(host, await nameOf(shared))).toContainText("0 points");
  await expect(rowOf(host, before)).toContainText("2 points");
  await expect(shared.link("Sign in")).toBeVisible();

  await shared.button("Leave").click();
  await shared.dialog.getByRole("button", { name: "Leave" }).click();
  await expect(shared.button("Two players")).toBeVisible();
  await expect(host.page.getByRole("heading", { name: "2 players" })).toBeVisible();
});

test("a guest hands over in mid-round in a locked room, and the next pupil's account has none of their games", async ({
  game: host,
  newDevice,
}) => {
  await hostRoom(host, "30 s a move");
  const [shared, other] = await admit(host, newDevice, 2);
  await host.button("Start").click();
  await playInTurn(...(await inOrderOfPlay(shared, other)), "b2 a1");
  await host.button("Pause").click();
  await host.button("Lock the room").click();
  await expect(host.button("Lock the room")).toHaveAttribute("aria-pressed", "true");
  await shared.button("Standings").click();
  await shared.button("Hand over").click();
  await shared.dialog.getByRole("button", { name: "Hand over" }).click();
  await expect(rowOf(host, other.name)).toContainText("2 points");
  await shared.button("Join the room").click();
  await nameOf(shared);
  await shared.link("noughts").click();
  await signUp(shared, "Ada");
  await openMyGames(shared);
  await expect(shared.page.getByText("No games here yet.")).toBeVisible();
});

test("a pupil who lets a round go by sits out until they are back", async ({
  game: host,
  newDevice,
}) => {
  await hostRoom(host, "10 s a move");
  const pupils = await admit(host, newDevice, 2);
  await host.button("Start").click();
  const [absent, present] = await inOrderOfPlay(...pupils);
  await expect(absent.message).toContainText("you are sitting out", { timeout: 60_000 });
  await expect(rowOf(host, absent.name)).toContainText("away");
  await expect(present.message).toHaveText("Finding your next opponent…");
  await absent.button("Join the room").click();
  await expect(present.page.getByText(`New round against ${absent.name}`)).toBeVisible();
});

test("joining and starting get through when their answers are lost", async ({
  game: host,
  newDevice,
}) => {
  const loseFirstAnswer = (page, url) =>
    page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const code = await hostRoom(host);
  const pupil = await newDevice();
  for (const url of ["**/guests", "**/me", "**/rooms/join"]) await loseFirstAnswer(pupil.page, url);
  await typeCode(pupil, code);
  await loseFirstAnswer(host.page, "**/actions");
  await host.button("Start").click();
  await expect(pupil.message).toHaveText("Finding your next opponent…");
  await expect(host.page.getByRole("heading", { name: "1 player" })).toBeVisible();
});

test("the QR code is fetched again if it is lost on the way", async ({ game: host, page }) => {
  await page.route("**/qr.svg", (route) => route.abort(), { times: 2 });
  await hostRoom(host);
  await expect.poll(() => page.locator(".qr").evaluate((it) => it.naturalWidth)).toBeGreaterThan(0);
});

test("practice goes on once the computer's code can be reached", async ({
  game: host,
  newDevice,
}) => {
  await hostRoom(host);
  const [pupil] = await admit(host, newDevice, 1);
  await pupil.button("Practise while you wait").click();
  await pupil.page.context().route(/worker.js|healthz/, (route) => route.abort());
  await pupil.play("b2");
  await expect(pupil.alert("You are offline")).toBeVisible();
  await pupil.page.context().unrouteAll();
  await pupil.expectMarkCount(2);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in a room: ${colorScheme}`, async ({ game: host, page, newDevice }) => {
    await page.emulateMedia({ colorScheme });
    await host.link("Rooms").click();
    await expect(host.heading("Rooms")).toBeVisible();
    await expectAccessible(page, "the entrance");
    await hostRoom(host, "5:00 each, + 3 s a move");
    const pupils = await admit(host, newDevice, 2);
    const pupil = pupils[0];
    await pupil.page.emulateMedia({ colorScheme });
    await expectAccessible(page, "the code");
    await expectAccessible(pupil.page, "the lobby");
    await pupil.button("Practise while you wait").click();
    await expectAccessible(pupil.page, "practice");
    await host.button("Start").click();
    const [first, second] = await inOrderOfPlay(...pupils);
    await expectAccessible(page, "the boards");
    await expectAccessible(pupil.page, "a round");
    await playInTurn(first, second, X_WINS);
    await expect(rowOf(host, first.name)).toContainText("2 points");
    await finish(host);
    await expect(pupil.page.locator(".podium")).toBeVisible();
    await expectAccessible(page, "the podium");
    await expectAccessible(pupil.page, "a pupil's podium");
    await rowOf(host, first.name).click();
    await expectAccessible(page, "a member");
  });
}
