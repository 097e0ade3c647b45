// The site behind a real nginx and a real Caddy with https, set up as the hosting page says.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { request } from "node:https";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expectHistory, signOut, signUp } from "./support/account.js";
import { Caddy } from "./support/caddy.js";
import { test as base, expect, FAILED_REQUEST } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";
import { TRUST_PROXY } from "./support/https-proxy.js";
import { Nginx } from "./support/nginx.js";
import { invite, join as joinGame, playInTurn } from "./support/online.js";
import { BINARY } from "./support/server.js";

const test = base.extend({
  layout: [{}, { option: true }],
  front: async ({ folder, layout, server }, use) => {
    const front = await layout.Kind.reserve(folder, layout.prefix);
    await server.restart("--ga-api", ...front.nodeOptions);
    await front.start([server.port], layout);
    await use(front);
    await front.stop();
  },
});

test.use({ ...TRUST_PROXY, serviceWorkers: "allow", expectedErrors: FAILED_REQUEST });

for (const [name, layout] of Object.entries({
  "nginx, at the root": { Kind: Nginx, prefix: "/" },
  "nginx, under a prefix": { Kind: Nginx, prefix: "/games/noughts/" },
  "nginx, stripping a prefix": { Kind: Nginx, prefix: "/games/noughts/", stripsPrefix: true },
  "Caddy, at the root": { Kind: Caddy, prefix: "/" },
  "Caddy, under a prefix": { Kind: Caddy, prefix: "/games/noughts/" },
})) {
  test.describe(name, () => {
    test.use({ layout });

    test("friends play by link, through a restart", async ({ front, server, newDevice }) => {
      const host = await newDevice(front.url);
      const link = await invite(host);
      expect(link.split("?")[0]).toBe(front.url);
      // As people often pass a link on: without its slash.
      const friend = await newDevice(link.replace("/?", "?"));
      await expect(friend.page).toHaveURL(link);
      await joinGame(friend);
      await playInTurn(host, friend, "a1 a2");
      await host.expectMarkCount(2);

      await server.stop("SIGTERM");
      await expect(host.caption).toContainText("Reconnecting");
      await friend.page.evaluate((url) => fetch(url), link);
      await server.start(...front.nodeOptions);
      for (const player of [host, friend]) {
        await expect(player.caption).not.toContainText("Reconnecting");
      }
      await playInTurn(host, friend, "b1 b2 c1");
      await friend.expectScore({ x: 1 });
      expect(await front.errorLog()).not.toContain(link.split("=")[1]);
    });

    test("cookies are secure, and keep to the site", async ({ front, visitor, context }) => {
      await visitor.open(front.url);
      await signUp(visitor, "robin");
      await visitor.play(X_WINS);
      await expectHistory(visitor, [X_WINS]);
      const cookies = (await context.cookies()).map(({ name, path, secure }) => [
        name.replace(/-[\da-f]+$/, ""),
        path,
        secure,
      ]);
      expect(cookies.sort()).toEqual([
        ["noughts", front.prefix, true],
        ["noughts-known", `${front.prefix}api/v1/sessions`, true],
        // This one only shows that the browser has stayed open.
        ["noughts-open", front.prefix.replace(/(.)\/$/, "$1"), false],
      ]);
      await signOut(visitor);
      expect(await context.cookies(front.url)).toEqual([]);
    });

    test("it plays on when the server is down", async ({ front, server, visitor, page }) => {
      await visitor.open(front.url);
      await visitor.readyForOffline();
      const scope = async () => (await navigator.serviceWorker.ready).scope;
      expect(await page.evaluate(scope)).toBe(front.url);
      await visitor.reload();
      await visitor.expectTheRestKept();
      await server.stop();
      await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
      await visitor.reload();
      await visitor.expectComputerToPlay();
    });

    test("a watcher under /ga hears of a move", async ({ front, visitor, page }) => {
      await visitor.open(front.url);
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

test("Caddy closes an idle connection before noughts does", async ({ folder, server, request }) => {
  const relay = createServer();
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const firstToClose = once(relay, "connection").then(([fromCaddy]) => {
    const toNode = connect(server.port, "127.0.0.1");
    fromCaddy.pipe(toNode).pipe(fromCaddy);
    const ends = Object.entries({ Caddy: fromCaddy, noughts: toNode });
    return Promise.race(ends.map(([name, socket]) => once(socket, "end").then(() => name)));
  });
  const caddy = await Caddy.reserve(folder);
  try {
    await caddy.start([relay.address().port]);
    await expect(await request.get(`https://127.0.0.1:${caddy.port}/healthz`)).toBeOK();
    expect(await firstToClose).toBe("Caddy");
  } finally {
    await caddy.stop();
    relay.close();
  }
});

for (const Kind of [Nginx, Caddy]) {
  test(`behind ${Kind.name}, limits count a client's own address`, async ({ folder }) => {
    await expectLimitsByClient(await Kind.reserve(folder), {}, (client, claim) => ({
      localAddress: client,
      headers: { "x-forwarded-for": claim },
    }));
  });
}

test("with the docs' lines for Cloudflare, limits count the address that it names", async ({
  folder,
}) => {
  const page = await readFile(new URL("../docs/hosting.md", import.meta.url), "utf8");
  const extra = page.match(/^set_real_ip_from[^`]*/m)[0].replace(/[\d.]+\/\d+/, "127.0.0.9");
  await expectLimitsByClient(await Nginx.reserve(folder), { extra }, (client, claim) => ({
    localAddress: "127.0.0.9",
    headers: { "cf-connecting-ip": client, "x-forwarded-for": claim },
  }));
});

/** `from` gives the options for a request by one client that claims to be another. */
async function expectLimitsByClient(proxy, settings, from) {
  // The usual test server has its limits lifted.
  const database = join(proxy.folder, "limited.db");
  const node = spawn(BINARY, ["--port", "0", "--database", database, ...proxy.nodeOptions]);
  try {
    const [greeting] = await once(node.stdout, "data");
    await proxy.start([String(greeting).match(/:(\d+)/)[1]], settings);
    let guesses = 0;
    while ((await guessPassword(proxy, from("127.0.0.2", `10.0.0.${guesses}`))) === 401) {
      expect(++guesses).toBeLessThan(15);
    }
    expect(await guessPassword(proxy, from("127.0.0.2", "127.0.0.3"))).toBe(429);
    expect(await guessPassword(proxy, from("127.0.0.3", "127.0.0.2"))).toBe(401);
  } finally {
    await proxy.stop();
    if (node.kill()) await once(node, "exit");
  }
}

async function guessPassword(proxy, sender) {
  const guess = request(`https://127.0.0.1:${proxy.port}/api/v1/sessions`, {
    ...sender,
    method: "POST",
    agent: false,
    rejectUnauthorized: false,
  });
  guess.end(JSON.stringify({ name: "robin", password: "a wrong guess" }));
  const [answer] = await once(guess, "response");
  return answer.resume().statusCode;
}
