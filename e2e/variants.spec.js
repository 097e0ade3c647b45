import { cards, expectHistory, openMyGames, signUp } from "./support/account.js";
import { expectAccessible } from "./support/axe.js";
import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";
import { playInTurn, startTable } from "./support/online.js";
import { expectTextToFit, usePseudoLanguage } from "./support/pseudo-language.js";
import { admit, hostRoom, inOrderOfPlay } from "./support/room.js";

/** Each side has three marks, and X's oldest is on a1. */
const THREE_EACH = "a1 a2 b1 b2 a3 c3";
const BLACK = "rgb(23, 19, 15)";
const WHITE = "rgb(255, 255, 255)";

test.use({ expectedErrors: FAILED_REQUEST });

const coordinates = (game) => game.page.locator(".coordinates");
const marksIn = (picture) => picture.locator("svg.picture [data-side]");

test.describe("Vanishing", () => {
  test("the oldest mark fades, is announced, goes, and comes back with Undo", async ({
    game,
    page,
  }) => {
    await game.chooseBoard("Vanishing");
    await expect(game.caption).toContainText("oldest vanish");
    await game.play(THREE_EACH);
    await expect(page.locator(".fading")).toHaveAccessibleName("a1, X");
    await expect(game.square("a1")).toHaveAttribute("aria-description", /vanishes/);
    await expect(game.square("a1").locator(".mark")).not.toHaveCSS("opacity", "1");
    await game.play("a1");
    await expect(game.alert("a1 is already taken")).toBeVisible();
    await expectAccessible(page, "a fading mark");

    await game.play("c1");
    await expect(game.message).toHaveText("O’s turn");
    await expect(page.locator(".words > .unseen")).toHaveText(
      "X played c1. The mark on a1 vanished. O on a2 vanishes next.",
    );
    await game.reload();
    await game.expectMarks({ b1: "X", c1: "X", a3: "X", a2: "O", b2: "O", c3: "O" });
    await game.button("Undo").click();
    await expect(page.locator(".fading")).toHaveAccessibleName("a1, X");
  });

  test("pictures and replays show only the marks that are left", async ({ game, page }) => {
    await signUp(game, "Ada");
    await game.chooseBoard("Vanishing");
    await game.play(`${THREE_EACH} c1 a1`);
    await expect(game.message).toHaveText("O wins!");
    await game.inPlayer("o", () => expect(marksIn(game.dialog)).toHaveCount(6));
    await expectHistory(game, [`${THREE_EACH} c1 a1`]);
    await openMyGames(game);
    await expect(cards(game)).toHaveText([/Vanishing against/]);
    await expect(marksIn(cards(game))).toHaveCount(6);
    await cards(game).getByRole("link").click();
    await expect(game.square("a1")).toHaveAccessibleName(/^a1, O/);
    await game.button("Previous move").click();
    await expect(game.square("a1")).toHaveAccessibleName(/^a1, empty/);
    await expect(page.locator(".fading")).toHaveAccessibleName(/^a2, O/);
  });

  test("the hundredth move is a tie, and the page says why", async ({ visitor, server }) => {
    const moves = `${"a1b1c1a2c2a3b3c3".repeat(12)}a1b1c1`;
    await visitor.open(`${server.url}#replay/vanishing.x.${moves}`);
    await visitor.button("Resume").click();
    await visitor.play("a2");
    await expect(visitor.caption).toHaveText("Nobody made a line in 100 moves.");
    await visitor.expectScore({ draws: 1 });
  });

  test("following the hints beats the best level, and earns the medal", async ({ game, page }) => {
    await game.chooseBoard("Vanishing");
    await game.playComputer("best");
    // An edge wins by move 13.
    await game.play("b1");
    for (let move = 3; move <= 13; move += 2) {
      await expect(game.message).toHaveText(/Your turn|You win/);
      if ((await game.message.textContent()) === "You win!") break;
      await game.button("Hint").click();
      await page.locator(".hinted").click();
    }
    await expect(game.caption).toContainText("medal");
  });

  test("online, both see the mark fade, and a takeback restores it", async ({
    game,
    newDevice,
  }) => {
    await game.chooseBoard("Vanishing");
    const friend = await startTable(game, newDevice);
    await playInTurn(game, friend, `${THREE_EACH} c1`);
    for (const player of [game, friend]) await expect(player.square("a2")).toContainClass("fading");
    await game.button("Take back").click();
    await friend.button("Accept").click();
    for (const player of [game, friend]) await expect(player.square("a1")).toContainClass("fading");
  });

  test("a room's projector shows the marks that are left", async ({ game: host, newDevice }) => {
    await hostRoom(host, "Vanishing", "30 s a move");
    const pupils = await admit(host, newDevice, 2);
    await host.button("Start").click();
    await playInTurn(...(await inOrderOfPlay(...pupils)), `${THREE_EACH} c1`);
    const round = host.page.locator(".rounds");
    await expect(round.getByRole("img")).toHaveAccessibleName(/move 7/);
    await expect(marksIn(round)).toHaveCount(6);
    await expect(round.locator(".fading")).toHaveCount(1);
  });
});

test.describe("Gomoku", () => {
  test("in the exact game six in a row win nothing, and five do", async ({ game }) => {
    await game.chooseBoard("Exact Gomoku");
    await expect(game.caption).toContainText("exactly five");
    await game.play("c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8");
    await expect(game.message).toHaveText("O’s turn");
    await game.play("b1 a15 d1");
    await expect(game.message).toHaveText("O wins!");
  });

  test("stones take the symbols' place, on these boards only", async ({ game, page }) => {
    await game.chooseBoard("Gomoku");
    await expect(page.locator(".star")).toHaveCount(5);
    await game.button("Stones").click();
    await game.play("h8 h9");
    await game.reload();
    const stone = (place) => place.locator(".mark, .badge");
    await expect(game.square("h8")).toHaveAccessibleName("h8, X");
    for (const black of [game.square("h8"), game.seat("x"), game.message]) {
      await expect(stone(black)).toHaveCSS("background-color", BLACK);
    }
    for (const media of [{ colorScheme: "dark" }, { forcedColors: "active" }]) {
      await page.emulateMedia(media);
      await expect(stone(game.square("h8"))).toHaveCSS("background-color", BLACK);
      await expect(stone(game.square("h9"))).toHaveCSS("background-color", WHITE);
      await expect(stone(game.square("h9"))).toHaveCSS("background-image", /gradient/);
      await expectAccessible(page, JSON.stringify(media));
    }

    await game.button("Other boards").click();
    await expect(page.locator(".boards [value=gomoku] .stone").first()).toHaveCSS("fill", BLACK);
    await expect(page.locator(".boards [value=gomoku] path[data-side]").first()).toBeHidden();
    await page.keyboard.press("Escape");

    await game.chooseBoard("Classic");
    await expect(stone(game.message)).not.toHaveCSS("background-color", BLACK);
    await game.chooseBoard("Gomoku");
    await game.inSettings(() => game.dialog.getByRole("switch", { name: /stones/ }).uncheck());
    await expect(stone(game.square("h8"))).not.toHaveCSS("background-color", BLACK);
  });
});

test("a hint or a refusal shows the coordinates, and moves nothing", async ({ game, page }) => {
  await game.play("a1 b2 b1");
  const place = await game.board.boundingBox();
  await expect(coordinates(game)).toBeHidden();
  await game.button("Hint").click();
  await expect(game.alert("c1 blocks")).toBeVisible();
  await expect(coordinates(game)).toBeVisible();
  await expect(coordinates(game)).toHaveText("abc123");
  await expect(page.locator(".threats .course")).toHaveAttribute("d", /^M(5 5L25 5|25 5L5 5)$/);
  expect(await game.board.boundingBox()).toEqual(place);
  await expectAccessible(page, "a hint");

  await game.play("c1");
  await expect(coordinates(game)).toBeHidden();
  await expect(page.locator(".threats")).toHaveCount(0);
  await game.play("a1");
  await expect(coordinates(game)).toBeVisible();
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("the coordinates stay in sight on a zoomed 20x20", async ({ visitor, server, page }) => {
    await visitor.open(`${server.url}#replay/20x20k5.x.`);
    await visitor.button("Resume").click();
    await expect(visitor.button("Stones")).toBeVisible();
    await visitor.square("t20").tap();
    await expect(visitor.alert("Tap t20 again")).toBeVisible();
    for (const label of ["t", "20"]) {
      await expect(coordinates(visitor).getByText(label, { exact: true })).toBeInViewport();
    }
    await visitor.square("t20").tap();
    await expect(page.locator(".last")).toHaveAccessibleName("t20, X");
  });
});

test("the new boards fit in a language of longer words", async ({ visitor, server, page }) => {
  await usePseudoLanguage(page);
  await visitor.open(server.url);
  for (const board of ["vanishing", "gomoku-exact"]) {
    await page.locator("[data-do=show_boards]").click();
    await expectTextToFit(page, ".boards");
    await page.locator(`[data-do=board][value=${board}]`).click();
    await expectTextToFit(page, `[data-board=${board}]`);
  }
});

test("the header has room for Learn, signed in or not", async ({ game, page }) => {
  const expectRoom = async () => {
    for (const width of [320, 360, 430, 700]) {
      await page.setViewportSize({ width, height: 640 });
      for (const control of await page.locator("header :is(a, button)").all()) {
        await expect(control).toBeInViewport({ ratio: 1 });
      }
    }
  };
  await expect(game.link("Learn")).toHaveAttribute("href", "#learn");
  await expectRoom();
  await signUp(game, "Alexandra Montgomery");
  await expectRoom();
});
