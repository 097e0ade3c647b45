import {
  cards,
  expectHistory,
  input,
  openMyGames,
  signIn,
  signUp,
  submit,
} from "./support/account.js";
import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";
import { O_WINS, TIE, X_WINS } from "./support/game.js";
import { playInTurn, startTable } from "./support/online.js";

test.use({ expectedErrors: FAILED_REQUEST });
test.beforeEach(({ game }) => signUp(game, "Ada"));

test("My games counts, lists and filters, and Back and reload keep the view", async ({
  game,
  page,
}) => {
  for (const moves of [X_WINS, O_WINS, TIE]) {
    await game.play(moves);
    await game.button("Play again").click();
  }
  await game.expectComputerToPlay();
  await openMyGames(game);
  await expect(page.getByRole("definition")).toHaveText(["4", "1", "1", "1"]);
  await expect(cards(game)).toHaveText([/^Unfinished.*Computer/, /Tie/, /Lost/, /Won.*Player 2/]);
  await expect(cards(game).getByRole("img")).toHaveCount(4);

  await game.link("Finished").click();
  await expect(cards(game)).toHaveCount(3);
  await cards(game).last().getByRole("link").click();
  await expect(game.message).toHaveText("X wins!");
  await game.reload();
  await expect(game.message).toHaveText("X wins!");
  await page.goBack();
  await expect(cards(game)).toHaveCount(3);
  await game.link("Unfinished").click();
  await game.reload();
  await expect(cards(game)).toHaveText([/Unfinished/]);
  await game.link("Account").click();
  await game.reload();
  await expect(game.heading("Account")).toBeVisible();
  await game.link("Back to the game").click();
  await game.expectMarks({ a1: "X", b2: "O" });
});

test("a long history comes a page at a time, and Back finds the place", async ({
  game,
  page,
  server,
}) => {
  const data = { board: "classic", moves: ["b2"] };
  const save = () => page.request.post(`${server.url}api/v1/games`, { data });
  await Promise.all(Array.from({ length: 55 }, save));
  await openMyGames(game);
  await game.button("Show more").click();
  await expect(cards(game)).toHaveCount(55);
  await expect(game.button("Show more")).toBeHidden();
  await cards(game).last().getByRole("link").click();
  await game.button("Back").click();
  await expect(cards(game).nth(54)).toBeInViewport();
});

test("a game is found by its ID as people type it", async ({ game }) => {
  await game.play(X_WINS);
  await openMyGames(game);
  const id = await cards(game).locator("code").textContent();
  for (const [typed, fault] of [
    ["7K3-QF9-XM2", /no game with that ID/],
    ["../?", /not a game ID/],
  ]) {
    await submit(game, "Show", { "Game ID": typed });
    await expect(input(game, "Game ID")).toHaveAccessibleDescription(fault);
  }
  await submit(game, "Show", { "Game ID": ` ${id.toLowerCase().replace("-", " ")} ` });
  await expect(game.caption).toContainText(id);
  await game.expectMarkCount(5);
});

test("a game goes on on another device, with its board and its opponent", async ({
  game,
  newDevice,
}) => {
  await game.chooseBoard("Ultimate");
  await game.button("Computer").click();
  await game.play("e5");
  await game.expectMarkCount(2);
  await openMyGames(game);

  const phone = await newDevice();
  await resumeLatest(phone);
  await expect(phone.message).toHaveText("X Your turn");
  await phone.page.locator(".square:not(.shut)").first().click();
  await phone.expectMarkCount(4);
  await expectHistory(phone, [expect.stringMatching(/^e5( \w\d){3}$/)]);
});

test("when two devices go on with one game, both lines are kept", async ({ game, newDevice }) => {
  await game.play("a1 b2");
  await expectHistory(game, ["a1 b2"]);
  const phone = await newDevice();
  await resumeLatest(phone);
  await phone.play("c3");
  await expectHistory(phone, ["a1 b2 c3"]);
  await game.play("b1");
  await expectHistory(game, ["a1 b2 b1", "a1 b2 c3"]);
  await phone.play("c1");
  await expectHistory(game, ["a1 b2 b1", "a1 b2 c3 c1"]);
});

test("resuming the round on the board keeps its opponent, and makes no second game", async ({
  game,
}) => {
  await game.expectComputerToPlay();
  await game.button("Settings").click();
  await game.button("Replay or share this game").click();
  await game.button("Resume").click();
  await expect.soft(game.button("Computer")).toHaveAttribute("aria-pressed", "true");
  await game.play("c3");
  await expectHistory(game, [expect.stringMatching(/^a1 b2 c3/)]);
});

test("a resumed game keeps its players and its moves, whatever this device's are", async ({
  game,
  newDevice,
}) => {
  await game.fill("o", "Name", "Ben");
  await game.fill("o", "Symbol", "🦊");
  await game.play("a1 a2");
  await expectHistory(game, ["a1 a2"]);
  const phone = await newDevice();
  await resumeLatest(phone, () => phone.fill("o", "Name", "Cy"));
  await phone.expectMarks({ a1: "X", a2: "🦊" });
  await phone.play("b1");
  await expectHistory(phone, ["a1 a2 b1"]);
  for (let presses = 0; presses < 2; presses++) await phone.button("Undo").press("Enter");
  await phone.expectMarks({});
  await expect(phone.page.locator(".seat").last()).toContainText("Cy");
  await expectHistory(phone, ["a1 a2"]);
  await openMyGames(phone);
  await expect(cards(phone)).toHaveText([/Classic against Ben/]);
  await expect(cards(phone).getByRole("img")).toContainText("🦊");
});

test("a game against the computer is resumed against the computer", async ({ game }) => {
  await game.playComputer("best");
  await game.play("a1");
  await game.expectMarkCount(2);
  await game.chooseBoard("4x4");
  await game.button("Two players").click();
  await openMyGames(game);
  await cards(game).getByRole("link", { name: "Computer (Unbeatable)" }).click();
  await game.button("Resume").click();
  await game.play("c3");
  await game.expectMarkCount(4);
  await openMyGames(game);
  await expect(cards(game)).toHaveText([/Computer \(Unbeatable\)/]);
});

test("a game is deleted from the list or from its replay, after a question", async ({
  game,
  page,
}) => {
  await game.play(X_WINS);
  await game.button("Play again").click();
  await game.play(TIE);
  await expectHistory(game, [TIE, X_WINS]);
  await openMyGames(game);
  const bin = cards(game).first().getByRole("button", { name: "Delete" });
  await bin.click();
  await game.button("Keep it").click();
  await bin.click();
  await game.button("Yes, delete").click();
  await expect(page.getByRole("definition")).toHaveText(["1", "1", "0", "0"]);
  await cards(game).getByRole("link").click();
  await game.button("Delete").click();
  await game.button("Yes, delete").click();
  await expect(page.getByText("No games here yet")).toBeVisible();
  await game.open(page.url().split("#")[0]);
  await game.button("Mute").click();
  await expectHistory(game, []);
});

test("a round in play online opens at its table, where there is no help", async ({
  game,
  page,
  newDevice,
}) => {
  await playInTurn(game, await startTable(game, newDevice), "a1");
  await openMyGames(game);
  const id = await cards(game).locator("code").textContent();
  await cards(game).getByRole("link").click();
  await expect(game.button("Resign")).toBeVisible();
  await game.open(new URL(`/#game/${id}`, page.url()).href);
  await expect(game.button("Resign")).toBeVisible();
});

async function resumeLatest(device, beforehand) {
  await signIn(device, "Ada");
  await beforehand?.();
  await openMyGames(device);
  await cards(device).first().getByRole("link").click();
  await device.button("Resume").click();
  await expect(device.button("Undo")).toBeVisible();
}
