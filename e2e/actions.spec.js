// Every action at a table is confirmed, sent again safely, or reported as failed.

import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";
import { invite, join, playInTurn, startTable } from "./support/online.js";

test.use({ expectedErrors: FAILED_REQUEST });

const ACTIONS = "**/actions";

/** The page's actions never reach the server. */
function loseRequests({ page }) {
  return page.route(ACTIONS, (route) => route.abort());
}

/** The page's actions reach the server, and the page is not told. */
function loseAnswers({ page }) {
  return page.route(ACTIONS, (route) => route.fetch().then(() => route.abort()));
}

function mend({ page }) {
  return page.unrouteAll({ behavior: "wait" });
}

/** After this the page hears no news, and doesn't notice. */
async function deafen(game) {
  await game.page.routeWebSocket(/live$/, (socket) => {
    socket.onMessage(() => socket.send('{"type":"pong"}'));
    socket.send('{"type":"pong"}');
  });
  await game.reload();
}

async function resign(game) {
  await game.button("Resign").click();
  await game.button("Yes, resign").click();
}

test("a resignation and a new name on a dead connection say so, and arrive later", async ({
  game,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  await game.page.route(ACTIONS, () => {});
  await game.button("Your name").click();
  await game.dialog.getByLabel("Name", { exact: true }).fill("Zoë");
  await game.button("Close").click();
  await resign(game);
  await expect(game.caption).toContainText("has not answered yet");
  await expect(game.message).toHaveText("X Your turn");
  await game.page.unrouteAll({ behavior: "ignoreErrors" });
  await expect(friend.caption).toHaveText("X Zoë resigned.");
  await expect(game.caption).toHaveText("You resigned.");
});

test("a joiner whose answer is lost gets the seat", async ({ game, newDevice }) => {
  const friend = await newDevice(await invite(game));
  await loseAnswers(friend);
  await friend.button("Join game").click();
  await playInTurn(game, friend, "a1");
  await expect(friend.caption).toContainText("has not answered yet");
  await mend(friend);
  await playInTurn(friend, game, "b2");
  await game.expectMarkCount(2);
});

test("the loser of a race to join is told", async ({ game, newDevice }) => {
  const link = await invite(game);
  const slow = await newDevice(link);
  await loseRequests(slow);
  await slow.button("Join game").click();
  await join(await newDevice(link));
  await mend(slow);
  await expect(slow.page.getByText("Someone else joined first")).toBeVisible();
  await expect(slow.button("Join game")).toBeHidden();
});

test("Leave on a stale invitation doesn't resign the game that has begun", async ({
  game,
  newDevice,
}) => {
  const link = await invite(game);
  await deafen(game);
  const friend = await newDevice(link);
  await join(friend);
  await game.button("Leave").click();
  await expect(game.page.getByText("You have not left")).toBeVisible();
  await expect(friend.message).toHaveText("X’s turn");
});

test("a resignation that arrives after the rematch forfeits nothing", async ({
  game,
  page,
  newTab,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  const stale = await newTab(page.url());
  await deafen(stale);
  await resign(game);
  for (const player of [game, friend]) await player.button("Play again").click();
  await expect(friend.message).toHaveText("O Your turn");
  await resign(stale);
  await expect(stale.page.getByText("You have not resigned")).toBeVisible();
  await friend.expectScore({ o: 1 });
});

test("a resignation that was never sent lapses once the round has been played on", async ({
  game,
  page,
  newTab,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  const old = await newTab(page.url());
  await loseRequests(old);
  await resign(old);
  await old.page.close();
  await playInTurn(game, friend, "a1 b2");
  await game.expectMarkCount(2);
  await game.button("Home").click();
  await expect(page.getByText("You have not resigned")).toBeVisible();
  await expect(friend.message).toHaveText("X’s turn");
});

test("a move that was taken back is not played again when its old tab reopens", async ({
  game,
  page,
  newTab,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  const old = await newTab(page.url());
  await loseAnswers(old);
  await old.play("b2");
  await game.expectMarkCount(1);
  await old.page.unrouteAll({ behavior: "ignoreErrors" });
  await loseRequests(old);
  await game.button("Take back").click();
  await friend.button("Accept").click();
  await game.expectMarks({});
  await old.page.close();

  const reopened = await newTab(page.url());
  const unsent = () => Object.keys(localStorage).filter((key) => key.startsWith("noughts.action"));
  await expect.poll(() => reopened.page.evaluate(unsent)).toEqual([]);
  for (const viewer of [reopened, friend]) await viewer.expectMarks({});
});

test("a move in flight survives the opponent's new name", async ({ game, newDevice }) => {
  const friend = await startTable(game, newDevice);
  await loseRequests(game);
  await game.play("b2");
  await friend.button("Your name").click();
  await friend.dialog.getByLabel("Name", { exact: true }).fill("Bo");
  await expect(game.message).toHaveText("O Bo’s turn");
  await mend(game);
  await friend.expectMarks({ b2: "X" });
});

test("a move that another tab has beaten is rolled back, with the reason", async ({
  game,
  page,
  newTab,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  const slow = await newTab(page.url());
  await loseRequests(slow);
  await slow.play("c3");
  await slow.expectMarks({ c3: "X" });
  await game.play("a1");
  await friend.expectMarks({ a1: "X" });
  await mend(slow);
  await expect(slow.page.getByText("c3 was not played")).toBeVisible();
  for (const viewer of [slow, game, friend]) await viewer.expectMarks({ a1: "X" });
});

test("an unsent move outlasts a reload, and a damaged one is dropped", async ({
  game,
  page,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  const table = new URL(page.url()).searchParams.get("t");
  const offBoard = { table, request: { type: "move", square: "z99", version: 1 } };
  for (const text of ["{", "[]", JSON.stringify({ table, request: 7 }), JSON.stringify(offBoard)]) {
    await page.evaluate((value) => {
      const { id } = JSON.parse(localStorage["noughts.player"]);
      localStorage[`noughts.action.${id}.1`] = value;
    }, text);
    await game.reload();
    await expect(game.message).toHaveText("X Your turn");
  }

  await loseRequests(game);
  await game.play("b2");
  await game.reload();
  await game.expectMarks({ b2: "X" });
  await mend(game);
  await friend.expectMarks({ b2: "X" });
});

test("a move that meets a database outage is sent again by itself", async ({
  game,
  page,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  const json = { code: "unavailable", detail: "The database is away." };
  await page.route(ACTIONS, (route) => route.fulfill({ status: 503, json }), { times: 2 });
  await game.play("b2");
  await friend.expectMarks({ b2: "X" });
});
