import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Game } from "./game.js";
import { ReverseProxy } from "./proxy.js";
import { Server } from "./server.js";

export { expect };

/** What the browser logs by itself when a request is refused or finds no server. */
export const FAILED_REQUEST = /^(Failed to load resource|WebSocket connection to)/;

export const test = base.extend({
  /** A pattern for the console errors that a test brings about on purpose. */
  expectedErrors: [undefined, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "noughts-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },

  server: async ({ folder }, use) => {
    const server = new Server(join(folder, "noughts.db"));
    await server.start();
    await use(server);
    await server.stop();
  },

  reverseProxy: async ({ server }, use) => {
    const proxy = new ReverseProxy();
    await proxy.start(server);
    await use(proxy);
    proxy.stop();
  },

  /** Fails the test on a console error, a breach of the security policy or an `alert()`. */
  watch: async ({ expectedErrors, server: _outlivesTheWatch }, use) => {
    const faults = [];
    await use((context) => {
      context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
      context.on("weberror", (thrown) => faults.push(String(thrown.error())));
      context.on("dialog", (dialog) => {
        faults.push(`${dialog.type()}: ${dialog.message()}`);
        return dialog.dismiss();
      });
    });
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  },

  context: async ({ context, watch }, use) => {
    watch(context);
    await use(context);
  },

  /** The page, not yet opened. */
  visitor: ({ page }, use) => use(new Game(page)),

  /** The page after a first visit. */
  game: async ({ visitor, server }, use) => {
    await visitor.open(server.url);
    await use(visitor);
  },

  /** Opens an address in another tab of the same browser. */
  newTab: ({ context, server }, use) => use((url = server.url) => openIn(context, url)),

  /** Opens an address in a browser that shares nothing with the others. */
  newDevice: async ({ browser, server, watch }, use) => {
    const contexts = [];
    await use(async (url = server.url) => {
      const context = await browser.newContext();
      contexts.push(context);
      watch(context);
      return openIn(context, url);
    });
    for (const context of contexts) await context.close();
  },
});

async function openIn(context, url) {
  const game = new Game(await context.newPage());
  await game.open(url);
  return game;
}
