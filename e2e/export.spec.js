import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { catalogue } from "./support/catalogues.js";
import { expect, test } from "./support/fixtures.js";
import { BINARY } from "./support/server.js";

function exportTo(folder) {
  const file = join(folder, "game.html");
  execFileSync(BINARY, ["export", file]);
  return pathToFileURL(file).href;
}

test("the exported file plays from disk, alone, with the computer, hints and replays", async ({
  visitor,
  folder,
  context,
}) => {
  const href = exportTo(folder);
  const requested = new Set();
  context.on("request", (request) => requested.add(request.url()));

  await visitor.open(href);
  await visitor.expectComputerToPlay();
  await visitor.reload();
  await visitor.expectMarks({ a1: "X", b2: "O" });

  await visitor.chooseBoard("Ultimate");
  await visitor.play("e5");
  await visitor.expectMarkCount(2);
  await visitor.button("Hint").click();
  await expect(visitor.page.locator(".hinted")).toHaveCount(1);
  await expect(visitor.button("Invite a friend")).toBeHidden();
  await visitor.button("Settings").click();
  await visitor.button("Replay or share this game").click();
  await visitor.button("Previous move").click();
  await visitor.expectMarks({ e5: "X" });
  expect([...requested].filter((url) => !/^(data|blob):/.test(url))).toEqual([href]);
});

test.describe(() => {
  test.use({ locale: "ar-EG" });

  test("the exported file speaks its reader's language", async ({ visitor, folder, page }) => {
    await visitor.open(exportTo(folder));
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    await expect(visitor.button(catalogue("ar")["opponent.two_players"])).toBeVisible();
  });
});

test("the exported file brings its own Intl.Segmenter", async ({ visitor, folder, page }) => {
  await page.addInitScript("delete Intl.Segmenter");
  await visitor.open(exportTo(folder));
  await visitor.fill("x", "Symbol", "🇯🇵");
  await visitor.play("a1");
  await visitor.expectMarks({ a1: "🇯🇵" });
});
