import { expect, test } from "./support/fixtures.js";

/** Ukrainian and Hindi have the largest catalogues. */
const BUDGET_BYTES = { en: 85_000, uk: 100_000, hi: 100_000 };

/** Opens the page, and holds its wasm back until `act` is done. */
async function beforeTheCodeArrives(game, url, act) {
  const held = new Promise((resolve) => game.page.route("**/*.wasm", resolve, { times: 1 }));
  await game.page.goto(url, { waitUntil: "commit" });
  await act();
  await (await held).continue();
  await game.ready();
}

test("clicks made before the code has arrived are played", async ({ visitor, server }) => {
  await beforeTheCodeArrives(visitor, server.url, () => visitor.play("b2 a1"));
  await visitor.expectMarks({ b2: "X", a1: "O" });
});

test("an early double click is one move, and no mistake", async ({ visitor, server }) => {
  await beforeTheCodeArrives(visitor, server.url, () => visitor.square("b2").dblclick());
  await visitor.expectMarks({ b2: "X" });
  await expect(visitor.alert(/./)).toHaveCount(0);
});

test("an early click is not played in a saved game that was not yet shown", async ({
  game,
  server,
  page,
}) => {
  await game.play("b2");
  const { x, y } = await game.square("a1").boundingBox();
  await beforeTheCodeArrives(game, server.url, async () => {
    await page.locator("main").waitFor({ state: "attached" });
    // Longer than the page hides its empty board for.
    await page.waitForTimeout(600);
    await page.mouse.click(x + 20, y + 20);
  });
  await game.expectMarks({ b2: "X" });
});

for (const [locale, budget] of Object.entries(BUDGET_BYTES)) {
  test.describe(() => {
    test.use({ serviceWorkers: "allow", locale });

    test(`a first visit keeps to its budget: ${locale}`, async ({
      visitor,
      reverseProxy,
      page,
    }) => {
      await visitor.open(reverseProxy.url);
      await visitor.readyForOffline();
      await visitor.play("a1");
      await page.waitForLoadState("networkidle");
      console.log(`A first visit in ${locale} transfers ${reverseProxy.bytesSent} bytes.`);
      expect(reverseProxy.paths.join()).not.toMatch(/segmenter|search|screens/);
      expect(reverseProxy.bytesSent).toBeLessThanOrEqual(budget);
    });
  });
}
