// The site behind a real nginx with https, set up as the hosting page says.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:https";
import { join } from "node:path";
import { expectHistory, signOut, signUp } from "./support/account.js";
import { test as base, expect, FAILED_REQUEST } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";
import { Nginx, TRUST_NGINX } from "./support/nginx.js";
import { invite, join as joinGame, playInTurn } from "./support/online.js";
import { BINARY } from "./support/server.js";

const test = base.extend({
  layout: [{}, { option: true }],
  nginx: async ({ folder, layout, server }, use) => {
    const nginx = await Nginx.reserve(folder, layout.prefix);
    await server.restart("--ga-api", ...nginx.nodeOptions);
    await nginx.start([server.port], layout);
    await use(nginx);
    await nginx.stop();
  },
});

test.use({ ...TRUST_NGINX, serviceWorkers: "allow", expectedErrors: FAILED_REQUEST });

for (const [name, layout] of Object.entries({
  "at the root": { prefix: "/" },
  "under a prefix": { prefix: "/games/noughts/" },
  "under a prefix that nginx strips": { prefix: "/games/noughts/", stripsPrefix: true },
})) {
  test.describe(name, () => {
    test.use({ layout });

    test("friends play by link, through a restart", async ({ nginx, server, newDevice }) => {
      const host = await newDevice(nginx.url);
      const link = await invite(host);
      expect(link.split("?")[0]).toBe(nginx.url);
      // As people often pass a link on: without its slash.
      const friend = await newDevice(link.replace("/?", "?"));
      await expect(friend.page).toHaveURL(link);
      await joinGame(friend);
      await playInTurn(host, friend, "a1 a2");
      await host.expectMarkCount(2);

      await server.stop("SIGTERM");
      await expect(host.caption).toContainText("Reconnecting");
      await friend.page.evaluate((url) => fetch(url), link);
      await server.start(...nginx.nodeOptions);
      for (const player of [host, friend]) {
        await expect(player.caption).not.toContainText("Reconnecting");
      }
      await playInTurn(host, friend, "b1 b2 c1");
      await friend.expectScore({ x: 1 });
      expect(await nginx.errorLog()).not.toContain(link.split("=")[1]);
    });

    test("cookies are secure, and keep to the site", async ({ nginx, visitor, context }) => {
      await visitor.open(nginx.url);
      await signUp(visitor, "robin");
      await visitor.play(X_WINS);
      await expectHistory(visitor, [X_WINS]);
      const cookies = (await context.cookies()).map(({ name, path, secure }) => [
        name.replace(/-[\da-f]+$/, ""),
        path,
        secure,
      ]);
      expect(cookies.sort()).toEqual([
        ["noughts", nginx.prefix, true],
        ["noughts-known", `${nginx.prefix}api/v1/sessions`, true],
        // This one only shows that the browser has stayed open.
        ["noughts-open", nginx.prefix.replace(/(.)\/$/, "$1"), false],
      ]);
      await signOut(visitor);
      expect(await context.cookies(nginx.url)).toEqual([]);
    });

    test("it plays on when the server is down", async ({ nginx, server, visitor, page }) => {
      await visitor.open(nginx.url);
      await visitor.readyForOffline();
      const scope = async () => (await navigator.serviceWorker.ready).scope;
      expect(await page.evaluate(scope)).toBe(nginx.url);
      await server.stop();
      await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
      await visitor.reload();
      await visitor.expectComputerToPlay();
    });

    test("a watcher under /ga hears of a move", async ({ nginx, visitor, page }) => {
      await visitor.open(nginx.url);
      const heard = await page.evaluate(async () => {
        const send = async (method, path, form, token = "") => {
          const headers = { authorization: `Token token=${token}` };
          const body = new URLSearchParams(form);
          return (await fetch(`ga/${path}`, { method, headers, body })).json();
        };
        const credentials = "credentials[email]=ann&credentials[password]=p";
        await send("POST", "sign-up", credentials);
        const { token } = (await send("POST", "sign-in", credentials)).user;
        const { id } = (await send("POST", "games", "", token)).game;
        const stream = new EventSource(`ga/games/${id}/watch?token=${token}&timeout=600`);
        const next = () => new Promise((resolve) => stream.addEventListener("message", resolve));
        await next();
        const change = next();
        await send("PATCH", `games/${id}`, "game[cell][index]=4&game[cell][value]=x", token);
        return JSON.parse((await change).data).game.cell;
      });
      expect(heard).toEqual({ index: 4, value: "x" });
    });
  });
}

test("while nodes run two releases, nginx finds each one's files", async ({
  folder,
  server,
  reverseProxy: newerNode,
  request,
}) => {
  const nginx = await Nginx.reserve(folder, "/noughts/");
  await server.restart(...nginx.nodeOptions);
  const [, release] = (await (await request.get(server.url)).text()).match(/assets\/(\w+)\//);
  newerNode.release = [release, "0123456789ab"];
  await nginx.start([server.port, new URL(newerNode.url).port], { stripsPrefix: true });
  try {
    // Twice each, since nginx asks the nodes in turn.
    for (const id of newerNode.release.flatMap((it) => [it, it])) {
      const url = `https://127.0.0.1:${nginx.port}/noughts/assets/${id}/start.js`;
      await expect(await request.get(url)).toBeOK();
    }
  } finally {
    await nginx.stop();
  }
});

test("limits count each client's own address, whatever it claims", async ({ folder }) => {
  // The usual test server has its limits lifted.
  const nginx = await Nginx.reserve(folder);
  const options = ["--port", "0", "--database", join(folder, "limited.db"), ...nginx.nodeOptions];
  const node = spawn(BINARY, options);
  try {
    const [greeting] = await once(node.stdout, "data");
    await nginx.start([String(greeting).match(/:(\d+)/)[1]]);
    let guesses = 0;
    while ((await guessPassword(nginx, "127.0.0.2", `10.0.0.${guesses}`)) === 401) {
      expect(++guesses).toBeLessThan(15);
    }
    expect(await guessPassword(nginx, "127.0.0.2", "127.0.0.3")).toBe(429);
    expect(await guessPassword(nginx, "127.0.0.3", "127.0.0.2")).toBe(401);
  } finally {
    await nginx.stop();
    if (node.kill()) await once(node, "exit");
  }
});

async function guessPassword(nginx, localAddress, claimedAddress) {
  const guess = request(`https://127.0.0.1:${nginx.port}/api/v1/sessions`, {
    method: "POST",
    headers: { "x-forwarded-for": claimedAddress },
    localAddress,
    agent: false,
    rejectUnauthorized: false,
  });
  guess.end(JSON.stringify({ name: "robin", password: "a wrong guess" }));
  const [answer] = await once(guess, "response");
  return answer.resume().statusCode;
}
