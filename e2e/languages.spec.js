import { input, submit } from "./support/account.js";
import { expectAccessible } from "./support/axe.js";
import { catalogue } from "./support/catalogues.js";
import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";

const [es, ar, uk] = ["es", "ar", "uk"].map(catalogue);
const turnOf = (words, player) => words["status.turn"].replace("{{player}}", player);

test.use({ expectedErrors: FAILED_REQUEST });

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("the game, its hints and the server's errors are in Spanish", async ({ game, page }) => {
    await expect(page).toHaveTitle(es["title.home"]);
    await game.play("a1 a2 b1 b2 a1");
    await expect(game.alert(es["refusal.taken"].replace("{{square}}", "a1"))).toBeVisible();
    await game.button(es["play.hint"]).click();
    await expect(game.alert(es["hint.wins"].replace("{{square}}", "c1"))).toBeVisible();
    await game.open(`${page.url()}#sign-up`);
    const typed = { [es["account.name"]]: "Ada", [es["account.password"]]: "corta" };
    await submit(game, es["account.sign_up"], typed);
    await expect(game.alert(es["error.short_password"])).toBeVisible();
  });

  test("a choice is kept, reaches other tabs, and spoils nothing typed", async ({
    game,
    page,
    newTab,
  }) => {
    const other = await newTab();
    await game.link(es["account.sign_in"]).click();
    await input(game, es["account.name"]).fill("Ada");
    await game.button(es["settings.title"]).click();
    await input(game, es["settings.language"]).selectOption("Українська");
    await game.button(uk["common.close"]).click();
    await expect(input(game, uk["account.name"])).toHaveValue("Ada");
    await expect(other.message).toHaveText(turnOf(uk, "X"));
    await game.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "uk");
  });
});

test("a link's language lasts while that page is used, and is not shared", async ({
  visitor,
  server,
  newTab,
}) => {
  await visitor.open(`${server.url}?lang=es`);
  await visitor.button(es["opponent.invite"]).click();
  await expect(visitor.field(es["share.link"])).toHaveValue(/\/\?t=\w+$/);
  await visitor.reload();
  await expect(visitor.message).toHaveText(es["table.waiting"]);
  await expect((await newTab()).message).toHaveText("X’s turn");
});

test("a language that can't be fetched says so, and changes nothing", async ({
  game,
  page,
  context,
}) => {
  await game.button("Settings").click();
  await expect(game.dialog).toBeVisible();
  await context.setOffline(true);
  await input(game, "Language").selectOption("Deutsch");
  await expect(page.getByText("You are offline")).toBeVisible();
  await expect(input(game, "Language")).toHaveValue("en");
});

test("Arabic runs right to left, around a board that is not mirrored", async ({
  visitor,
  server,
  page,
}) => {
  await visitor.open(`${server.url}?lang=ar`);
  const left = async (part) => (await part.boundingBox()).x;
  expect(await left(visitor.seat("x"))).toBeGreaterThan(await left(visitor.seat("o")));
  expect(await left(visitor.square("a1"))).toBeLessThan(await left(visitor.square("c1")));
  await visitor.square("a1").press("ArrowRight");
  await expect(visitor.square("b1")).toBeFocused();
  await visitor.fill("x", ar["player.name"], "Bo!");
  await expect(visitor.message.locator("bdi.name")).toHaveText("Bo!");
  await expectAccessible(page, "Arabic");
});
