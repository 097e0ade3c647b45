import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";
import { invite, join, playInTurn, startTable } from "./support/online.js";

test.use({ expectedErrors: FAILED_REQUEST });

test("seats and moves outlast reloads and a restart, even a move made in the gap", async ({
  game,
  page,
  server,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  const everyone = [game, friend, await newDevice(page.url())];
  await playInTurn(game, friend, "b2 a1");
  for (const viewer of everyone) {
    await viewer.expectMarkCount(2);
    await viewer.reload();
    await viewer.expectMarkCount(2);
  }
  await server.stop();
  for (const viewer of everyone) await expect(viewer.caption).toContainText("Reconnecting");
  await game.play("c3");
  await game.expectMarkCount(3);

  await server.start();
  await playInTurn(friend, game, "c1");
  for (const viewer of everyone) {
    await viewer.expectMarks({ b2: "X", a1: "O", c3: "X", c1: "O" });
    await expect(viewer.caption).not.toContainText("Reconnecting");
  }
});

test("a phone whose traffic vanishes notices by itself, and catches up", async ({
  game,
  reverseProxy,
  newDevice,
}) => {
  const friend = await newDevice(reverseProxy.url + new URL(await invite(game)).search);
  await join(friend);
  await expect(friend.page.getByRole("img", { name: "connected", exact: true })).toHaveCount(2);
  reverseProxy.isSilent = true;
  await playInTurn(game, friend, "b2");
  await friend.page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(friend.caption).toContainText("Reconnecting");
  await friend.expectMarks({});

  reverseProxy.isSilent = false;
  await playInTurn(friend, game, "a1");
  await game.expectMarks({ b2: "X", a1: "O" });
});

test("a move that another tab has beaten is rolled back, with the reason", async ({
  game,
  page,
  reverseProxy,
  newTab,
  newDevice,
}) => {
  const friend = await startTable(game, newDevice);
  reverseProxy.isSilent = true;
  const slow = await newTab(reverseProxy.url + new URL(page.url()).search);
  await slow.play("c3");
  await slow.expectMarks({ c3: "X" });
  await game.play("a1");
  await friend.expectMarks({ a1: "X" });

  reverseProxy.isSilent = false;
  await expect(slow.alert("c3 was not played")).toBeVisible();
  for (const viewer of [slow, game, friend]) await viewer.expectMarks({ a1: "X" });
});

test("an unsent move outlasts a reload, and a damaged one is dropped", async ({
  visitor,
  page,
  reverseProxy,
  newDevice,
}) => {
  await visitor.open(reverseProxy.url);
  const friend = await startTable(visitor, newDevice);
  const key = `noughts.pending.${new URL(page.url()).searchParams.get("t")}`;
  for (const text of ["{", "[]", '{"square":"a1"}', '{"square":"z99","round":1,"after":""}']) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, text]);
    await visitor.reload();
    await expect(visitor.message).toHaveText("X Your turn");
  }

  reverseProxy.isSilent = true;
  await visitor.play("b2");
  await visitor.reload();
  await visitor.expectMarks({ b2: "X" });
  reverseProxy.isSilent = false;
  await friend.expectMarks({ b2: "X" });
});

test("a move that meets a database outage is sent again by itself", async ({
  game,
  page,
  newDevice,
}) => {
  let isAway = true;
  await page.routeWebSocket(/live$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (!isAway || !message.includes('"move"')) return server.send(message);
      socket.send(JSON.stringify({ type: "error", status: 503, detail: "The database is away." }));
    });
  });
  await game.reload();
  const friend = await startTable(game, newDevice);
  await game.play("b2");
  await expect(game.alert("The database is away.")).toBeVisible();
  isAway = false;
  await friend.expectMarks({ b2: "X" });
});
