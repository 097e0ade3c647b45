// A page that can't start says why, in place of the board.

import { expect, test } from "./support/fixtures.js";

test.use({ expectedErrors: /./ });

async function expectFailure(visitor, reason) {
  await expect(visitor.alert(reason)).toBeVisible();
  await expect(visitor.board).toHaveCount(0);
  await expect(visitor.button("Try again")).toBeVisible();
}

for (const [browser, change, reason] of [
  ["Safari 15 or Chrome 102", "delete AbortSignal.timeout", /too old/],
  ["Firefox 114", "delete Intl.Segmenter; delete Array.prototype.toSorted", /too old/],
  ["a much older browser", "delete window.AbortSignal; delete window.WebAssembly", /too old/],
  ["a locked-down browser", "delete window.WebAssembly", /WebAssembly switched off/],
]) {
  test(`with the features of ${browser} it says what it needs`, async ({ visitor, server }) => {
    await visitor.page.addInitScript(change);
    await visitor.page.goto(server.url);
    await expectFailure(visitor, reason);
    await expect(visitor.button("Settings")).toBeHidden();
  });
}

test("with the features of Chrome 103 it starts", async ({ visitor, server, page }) => {
  await page.addInitScript("delete Array.prototype.toSorted");
  await visitor.open(server.url);
  await visitor.expectComputerToPlay();
});

for (const file of ["start.js", "en.first.json", "style.css", "page_bg.wasm"]) {
  test(`when a node of another release lacks ${file}, it reloads`, async ({ visitor, server }) => {
    const { page } = visitor;
    let loads = 0;
    page.on("request", (request) => request.isNavigationRequest() && loads++);
    await page.route(`**/${file}`, (route) =>
      loads < 3 ? route.fulfill({ status: 404 }) : route.continue(),
    );
    await page.goto(server.url);
    await expect.poll(() => loads).toBe(3);
    await page.waitForFunction(() => !window.earlyClicks && !document.documentElement.className);
    await visitor.expectComputerToPlay();
    expect(await page.evaluate(() => sessionStorage.getItem("noughts.retries"))).toBe(null);
  });
}

test("it stops reloading, says why, and can be tried again", async ({ visitor, server, page }) => {
  await visitor.stopTime();
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(server.url);
  for (let retry = 0; retry < 5; retry++) {
    await expectFailure(visitor, /didn’t download/);
    await Promise.all([page.waitForEvent("load"), page.clock.fastForward(1000)]);
  }
  await expectFailure(visitor, /didn’t download/);
  await page.unrouteAll();
  await page.clock.runFor(60_000);
  await expectFailure(visitor, /didn’t download/);

  await Promise.all([page.waitForEvent("load"), visitor.button("Try again").click()]);
  await visitor.ready();
  await visitor.play("b2");
  await visitor.expectMarks({ b2: "X" });
});

for (const [file, contentType] of [
  ["start.js", "text/javascript"],
  ["page_bg.wasm", "application/wasm"],
]) {
  test(`it says so when ${file} can't be run`, async ({ visitor, server, page }) => {
    await page.route(`**/${file}`, (route) => route.fulfill({ contentType, body: "not code" }));
    await page.goto(server.url);
    await expectFailure(visitor, /went wrong/);
  });
}

test("a slow download is explained, and still starts", async ({ visitor, server, page }) => {
  await visitor.stopTime();
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto(server.url, { waitUntil: "domcontentloaded" });
  await page.clock.runFor(20_000);
  await expectFailure(visitor, /taking a long time/);
  await (await held).continue();
  await visitor.ready();
  await visitor.play("b2");
  await visitor.expectMarks({ b2: "X" });
});
