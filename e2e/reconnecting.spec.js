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

  reverseProxy.isSilent = false;
  await playInTurn(friend, game, "a1");
  await game.expectMarks({ b2: "X", a1: "O" });
});

test("no socket is tried while the server is away", async ({ game, page, server, newDevice }) => {
  await startTable(game, newDevice);
  const probes = [];
  const sockets = [];
  page.on("request", (request) => probes.push(request));
  page.on("websocket", (socket) => sockets.push(socket));
  await server.stop();
  await expect.poll(() => probes.length).toBeGreaterThan(2);
  expect(sockets).toEqual([]);
  await server.start();
  await expect(game.caption).not.toContainText("Reconnecting");
  expect(sockets).toHaveLength(1);
});

test("a game goes on where sockets are blocked", async ({ game, page, newDevice }) => {
  await page.routeWebSocket(/live$/, (socket) => socket.close());
  await game.reload();
  const friend = await startTable(game, newDevice);
  await playInTurn(game, friend, "a1 b2 c3");
  await friend.expectMarkCount(3);
});
