import { expect, test } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";

test.use({ serviceWorkers: "allow" });

/** As long as a real id, so that no file changes its length. */
const NEW_RELEASE = "0123456789ab";

async function releaseOf(page) {
  return (await page.content()).match(/assets\/(\w+)\//)[1];
}

/** Leaves the browser with only what the service worker has kept. */
async function cutOff(server, page) {
  await server.stop();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
}

test("after one visit two can play offline, in their language", async ({
  visitor,
  server,
  page,
}) => {
  await visitor.open(`${server.url}?lang=es`);
  await visitor.readyForOffline();
  await expect.poll(() => page.evaluate(hasSpanish)).toBe(true);
  await cutOff(server, page);
  await visitor.reload();
  await visitor.play("a1");
  await expect(visitor.square("a1")).toHaveAccessibleName("a1, X");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});

function hasSpanish() {
  return caches
    .match(`${document.body.dataset.assets}es.first.json`, { ignoreVary: true })
    .then(Boolean);
}

test("after one round it all works offline, computer included", async ({ game, server, page }) => {
  await game.readyForOffline();
  await game.play(X_WINS);
  await game.expectTheRestKept();
  await cutOff(server, page);
  await game.reload();
  await game.button("Play again").click();
  await game.expectComputerToPlay();
  await game.chooseBoard("Ultimate");
});

test("without Intl.Segmenter it counts an emoji as one, offline too", async ({
  visitor,
  server,
  page,
  context,
}) => {
  const removal = "delete Intl.Segmenter;";
  await context.addInitScript(removal);
  await context.route("**/service-worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: removal + (await response.text()) });
  });
  await visitor.open(server.url);
  await visitor.readyForOffline();
  await visitor.play(X_WINS);
  await visitor.expectTheRestKept();
  await cutOff(server, page);
  await visitor.reload();
  await visitor.button("Play again").click();
  await visitor.fill("x", "Symbol", "👨‍👩‍👧‍👦");
  await visitor.play("a1");
  await visitor.expectMarks({ a1: "👨‍👩‍👧‍👦" });
});

test("it has what a home screen needs", async ({ game, page, request }) => {
  const devtools = await page.context().newCDPSession(game.page);
  const { url, errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  expect(icons.map((icon) => icon.sizes)).toEqual(["192x192", "512x512"]);
  for (const icon of icons) await expect(await request.get(new URL(icon.src, url).href)).toBeOK();
});

test("a new release replaces the old, whole, and keeps the game", async ({
  visitor,
  reverseProxy,
  server,
  page,
}) => {
  await visitor.open(reverseProxy.url);
  await visitor.readyForOffline();
  await visitor.play("a1");
  const old = await releaseOf(page);

  // The proxy now refuses the old release's files, as a new binary would.
  reverseProxy.release = [old, NEW_RELEASE];
  await expect(async () => {
    await visitor.reload();
    expect(await releaseOf(page)).toBe(NEW_RELEASE);
  }).toPass({ timeout: 30_000 });
  const loaded = await page.evaluate(() => performance.getEntries().map((entry) => entry.name));
  expect(loaded.join()).not.toContain(old);
  await expect
    .poll(() => page.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining(NEW_RELEASE)]);

  await visitor.expectTheRestKept();
  await cutOff(server, page);
  await visitor.reload();
  await visitor.playComputer();
  await visitor.expectMarks({ a1: "X", b2: "O" });
});

test("under a path prefix everything stays there, offline too", async ({
  visitor,
  reverseProxy,
  server,
  page,
}) => {
  reverseProxy.prefix = "/games/noughts/";
  await visitor.open(reverseProxy.url);
  await visitor.readyForOffline();
  await visitor.reload();
  await visitor.expectTheRestKept();
  await cutOff(server, page);
  await visitor.reload();
  await visitor.expectComputerToPlay();
  expect(reverseProxy.paths.filter((path) => !path.startsWith(reverseProxy.prefix))).toEqual([]);
});

test("it plays over plain http on a home network", async ({ visitor, server, page }) => {
  await visitor.open(server.homeNetworkUrl);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await visitor.expectComputerToPlay();
});
