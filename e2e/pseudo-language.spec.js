import { PASSWORD } from "./support/account.js";
import { FAILED_REQUEST, test } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";
import { join } from "./support/online.js";
import { expectTextToFit, usePseudoLanguage } from "./support/pseudo-language.js";

test.use({ expectedErrors: FAILED_REQUEST });

for (const [width, height] of [
  [360, 640],
  [1280, 720],
]) {
  test(`no text is hard-coded or cut off at ${width}x${height}`, async ({
    visitor,
    server,
    page,
    newDevice,
  }) => {
    await page.setViewportSize({ width, height });
    await usePseudoLanguage(page);
    // The server has no pseudo-language to make up a name in.
    await page.route("**/rooms/join", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), language: "ja" } }),
    );
    const press = (command) => page.locator(`[data-do=${command}]:visible`).last().click();
    const check = (awaited) => expectTextToFit(page, awaited);
    const checkDialog = async (command) => {
      await press(command);
      await check("dialog[open]");
      await page.keyboard.press("Escape");
    };

    await visitor.open(server.url);
    await visitor.play("a1 a1");
    await check(".note .error");
    await visitor.play(X_WINS.slice(3));
    await check("[data-ending]");
    for (const command of ["show_player", "show_boards", "show_settings"])
      await checkDialog(command);
    await press("replay");
    await press("turning_point");
    await check(".mistake");
    await press("values");
    await check(".value");
    await checkDialog("share");
    await press("back");
    await press("reset_score");
    await check(".toast button");
    await page.locator("[data-do=computer]").click();
    await page.locator("[data-do=level][value=best]").dispatchEvent("click");
    await checkDialog("show_player");
    await press("show_boards");
    await page.locator("[value=ultimate]").click();
    await press("two_players");
    await visitor.play("e5");
    await press("hint");
    await check(".hinted");

    await visitor.open(`${server.url}#sign-in`);
    await page.locator("form .primary").click();
    await check("[aria-invalid=true]");
    await page.locator("a[href='#sign-up']").click();
    await check("[data-do=sign_up]");
    await page.locator("[name=name]").fill("Зоя");
    await page.locator("[name=password]").fill(PASSWORD);
    await page.keyboard.press("Enter");
    await press("invite");
    await check("dialog[open]");
    await page.keyboard.press("Escape");
    await check("[data-do=leave]");
    await checkDialog("show_profile");
    await join(await newDevice(page.url()));
    await check("[data-do=resign]");
    await checkDialog("resign");
    await press("back");
    await check(".tables li");
    await page.locator("#rooms-link").click();
    await check(".entrance");
    await page.locator("[data-do=host_room] button").click();
    await check(".way-in");
    await checkDialog("show_link");
    const pupil = await newDevice(`${page.url()}&lang=ja`);
    await pupil.page.locator("form button").click();
    await checkDialog("show_member");
    await press("start");
    await check(".ranks .way-in");
    await press("toggle_playing");
    await check(".timed");
    await press("show_room");
    await check("[data-do=show_round]");
    await press("finish");
    await check("dialog[open]");
    await press("confirm_finish");
    await check("[data-do=restart]");
    await pupil.page.locator("#rooms-link").click();
    await pupil.page.locator("[data-do=host_room] button").click();
    await pupil.page.locator(".code").waitFor();
    await visitor.open(pupil.page.url().replace("&lang=ja", ""));
    await check("[data-do=join_room]");
    await page.locator("form button").click();
    await check(".lobby");
    await checkDialog("hand_over");
    await press("practise");
    await check(".portrait");
    await visitor.open(server.url);
    await page.locator("#account-link").click();
    await check(".history li");
    await checkDialog("delete_game");
    await page.locator("a[href='#account']").click();
    await page.locator("summary").click();
    await check("[data-do=delete_account]");
    await visitor.open(`${server.url}#replay/nonsense`);
    await check("[data-do=reload]");
  });
}
