// The Game Project API, used by a jQuery page that another origin serves.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { test as base, expect } from "./support/fixtures.js";

const FILES = {
  "/": ["ga-client/index.html", "text/html"],
  "/client.js": ["ga-client/client.js", "text/javascript"],
  "/jquery.js": ["../node_modules/jquery/dist/jquery.js", "text/javascript"],
};

const test = base.extend({
  /** Opens the client in a new tab, signed in to a new account. */
  student: async ({ server, context }, use) => {
    await server.restart("--ga-api");
    const site = createServer(async (request, response) => {
      const [file, type] = FILES[request.url.split("?")[0]] ?? FILES["/"];
      response.setHeader("Content-Type", type).end(await readFile(new URL(file, import.meta.url)));
    });
    await once(site.listen(0, "127.0.0.1"), "listening");
    await use(async (email) => {
      const page = await context.newPage();
      await page.goto(`http://home.test:${site.address().port}/?api=${server.url}ga/`);
      await page.getByLabel("Email").fill(email);
      await page.getByLabel("Password").fill("1");
      await press(page, "Sign up", `Welcome, ${email}`);
      await press(page, "Sign in", "Signed in");
      return page;
    });
    site.close().closeAllConnections();
  },
});

async function press(page, name, outcome) {
  await page.getByRole("button", { name }).click();
  await expect(page.getByText(outcome, { exact: true })).toBeVisible();
}

test("two pages join a game and watch each other's moves", async ({ student, context }) => {
  const [ann, bob] = [await student("ann@a.test"), await student("zoë")];
  await press(ann, "Create", "Watching");
  await bob.getByLabel("Game").fill(await ann.getByLabel("Game").inputValue());
  await press(bob, "Join", "Watching");
  await expect(ann.locator("#news")).toHaveText("Someone joined");

  await ann.locator("#board button").nth(4).click();
  await expect(bob.locator("#board button").nth(4)).toHaveText("X");
  await bob.locator("#board button").nth(0).click();
  for (const page of [ann, bob]) {
    await expect(page.locator("#board button")).toHaveText(["🐙", "", "", "", "X", "", "", "", ""]);
  }

  await press(ann, "Finish", "Game over");
  await expect(bob.locator("#news")).toHaveText("Game over");
  await press(bob, "Count", "Finished: 1");
  expect(await context.cookies()).toEqual([]);
});

test.describe(() => {
  test.use({ expectedErrors: /status of 40[01]/ });

  test("a page can read refusals, and stops watching when it signs out", async ({ student }) => {
    const ann = await student("ann");
    await press(ann, "Sign up", "400 Bad Request: That email is taken.");
    await press(ann, "Create", "Watching");
    await press(ann, "Sign out", "Goodbye");
    await expect(ann.locator("#news")).toHaveText("No longer watching");
    await press(ann, "Count", "401 Unauthorized: You are not signed in.");
  });
});
