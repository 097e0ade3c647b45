// English with every letter changed, and longer words. Plain English on a screen is then
// hard-coded, and what does not fit would not fit in German either.

import { PASSWORD } from "./support/account.js";
import { catalogue } from "./support/catalogues.js";
import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";
import { X_WINS } from "./support/game.js";
import { join } from "./support/online.js";

const LETTERS = "аЬсԁеғɡһіјкӏмпорզгѕтцѵшхуз";

test.use({ expectedErrors: FAILED_REQUEST });

function stretched(word) {
  const longer = word + word.slice(0, Math.round(word.length * 0.3));
  return [...longer.toLowerCase()].map((letter) => LETTERS[letter.charCodeAt(0) - 97]).join("");
}

function pseudoLanguage() {
  const change = (text) =>
    text.replace(/{{\w+}}|[a-z]+/gi, (it) => (it[0] === "{" ? it : stretched(it)));
  const messages = Object.entries(catalogue("en")).map(([key, text]) => [key, change(text)]);
  return { ...Object.fromEntries(messages), "language.direction": "ltr" };
}

/** Runs in the page. Squares and symbols have one letter, and dates are the browser's own. */
function faults() {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
  if (/[a-z]{2}/i.test(document.title.replace("noughts", ""))) found.push(document.title);
  for (const part of document.querySelectorAll("header *, main *, dialog[open] *")) {
    if (part.closest("[translate=no], time")) continue;
    const own = [...part.childNodes]
      .filter((node) => node instanceof Text)
      .map((node) => node.data);
    const labels = ["aria-label", "aria-description", "title", "alt"].map((it) =>
      part.getAttribute(it),
    );
    const english = [...own, ...labels].filter((text) => /[a-z]{2}/.test(text ?? ""));
    found.push(...english.map((text) => `hard-coded: ${text}`));
    const isSeen = part instanceof HTMLElement && part.clientWidth > 1 && !part.matches("input");
    const isCut = part.scrollWidth > part.clientWidth + 1 && part.textContent.trim() !== "";
    if (isSeen && isCut && !part.querySelector(".frame"))
      found.push(`cut off: ${part.outerHTML.slice(0, 150)}`);
  }
  return found;
}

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
    await page.route("**/en{,.first}.json", (route) => route.fulfill({ json: pseudoLanguage() }));
    // The server has no pseudo-language to make up a name in.
    await page.route("**/rooms/join", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), language: "ja" } }),
    );
    const press = (command) => page.locator(`[data-do=${command}]:visible`).last().click();
    const check = async (awaited) => {
      await page.locator(awaited).first().waitFor();
      expect.soft(await page.evaluate(faults), awaited).toEqual([]);
    };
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
