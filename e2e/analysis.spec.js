import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectAccessible } from "./support/axe.js";
import { test as base, expect } from "./support/fixtures.js";
import { expectTextToFit, usePseudoLanguage } from "./support/pseudo-language.js";
import { BINARY } from "./support/server.js";

const O_ERRS = "classic.x.a1a2b1b2c1";
const GOMOKU = "gomoku.x.c3i9d3i10e3i11f3b3";
const PSQ = ["Piskvorky 15x15, 11:11, 0", "3,3,0", "9,9,0", "4,3,0", "one.exe", "-1"].join("\r\n");

const test = base.extend({
  /** Opens the analysis board on a game. */
  analyse: ({ visitor, server }, use) =>
    use(async (path = "") => {
      await visitor.open(`${server.url}#analyse/${path}`);
      await visitor.page.locator(".stage:has(.tools)").waitFor();
    }),
});

const bestMoves = (page) => page.locator("[data-do=play_move]");
const graph = (page) => page.getByRole("slider", { name: "Who leads at each move" });

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

async function downloaded(visitor, button) {
  const download = visitor.page.waitForEvent("download");
  await visitor.button(button).click();
  return readFile(await (await download).path());
}

test("branches outlast a reload and Back, and the device's own game is left alone", async ({
  game,
  analyse,
  page,
}) => {
  await game.play("c3");
  await analyse();
  await game.play("a1 b2 c1");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await game.play("b1");
  await game.reload();
  await game.expectMarks({ a1: "X", b1: "O" });

  await game.button("Board").click();
  await game.dialog.getByRole("button", { name: /^Ultimate / }).click();
  await expect(game.square("i9")).toBeVisible();
  await page.goBack();
  await game.button("Branch at move 2: b2").click();
  await game.button("To the end").click();
  await game.expectMarks({ a1: "X", b2: "O", c1: "X" });

  await game.button("Branch at move 2: b1").click();
  await game.button("Delete from this move").click();
  await game.expectMarks({ a1: "X" });
  await expect(page.locator(".branch")).toHaveCount(0);
  await game.button("Bring it back").click();
  await game.button("Back to the main line").click();
  await expect(page).toHaveURL(/#analyse\/classic.x.a1b2c1\/1\/3-1b1$/);
  await page.getByRole("link", { name: "noughts" }).click();
  await game.expectMarks({ c3: "X" });
});

test("a link and SGF hold the branches", async ({ visitor, analyse, page, newDevice }) => {
  await analyse("classic.x.a1b2c1/1");
  await visitor.play("b1");
  await visitor.button("Export").click();
  const sgf = String(await downloaded(visitor, "Download SGF"));
  expect(sgf).toContain(";B[aa](;W[bb];B[ca])(;W[ba]))");
  const link = await visitor.takeLink();

  const friend = await newDevice(link);
  await friend.expectMarks({ a1: "X", b1: "O" });
  await friend.button("Back to the main line").click();
  await friend.button("To the end").click();
  await friend.expectMarks({ a1: "X", b2: "O", c1: "X" });

  await analyse();
  await visitor.expectMarks({});
  await paste(page, `Look: ${link}.\r\n`);
  await expect(visitor.button("Branch at move 2: b2")).toBeVisible();
});

test("a file with too many variations says how many were kept", async ({
  visitor,
  analyse,
  page,
}) => {
  const points = [..."abcdefghijklmno"].flatMap((column) => [..."abc"].map((row) => column + row));
  const replies = points.map((point) => `(;W[${point}])`).join("");
  const openings = [..."abcdefghijklmno"].map((column) => `(;B[${column}h]${replies})`);
  await analyse();
  await paste(page, `(;GM[4]SZ[15]${openings.join("")})`);
  await expect(page.getByText("Only the first 500 are here.")).toBeVisible();
  await visitor.button("Branch at move 1: k8").click();
  await expect(visitor.button("Branch at move 2: o3")).toBeVisible();
});

test("the search loads beside the screen, and not after it", async ({ game, analyse, page }) => {
  const files = [];
  page.context().on("request", (request) => files.push(request.url().split("/").at(-1)));
  const held = new Promise((resolve) => page.route("**/study_bg.wasm", resolve, { times: 1 }));
  const opening = analyse(GOMOKU);
  await expect.poll(() => files).toContain("search_bg.wasm");
  await (await held).continue();
  await opening;
  await expect(game.caption).toContainText("X can win in 1 move");
  expect(files).not.toContain("screens_bg.wasm");
});

test("a flipped Ultimate board names its small boards as they are seen", async ({
  visitor,
  analyse,
}) => {
  await analyse("ultimate.x.d4");
  await visitor.button("Row 1 at the bottom").click();
  await visitor.play("e5");
  await expect(visitor.alert("must be in the bottom left board")).toBeVisible();
  await visitor.button("Play on").click();
  await expect(visitor.caption).toHaveText("Next move: the bottom left board.");
  await visitor.play("e5");
  await expect(visitor.alert("must be in the bottom left board")).toBeVisible();
});

test("the flip and the move numbers outlast a reload", async ({ visitor, analyse, page }) => {
  await analyse("classic.x.a1b2");
  await visitor.button("Row 1 at the bottom").click();
  await visitor.button("Move numbers").click();
  await visitor.reload();
  await expect(page.locator(".square").first()).toHaveAccessibleName("a3, empty");
  await expect(visitor.square("b2")).toHaveAccessibleName("b2, O, move 2");
  await visitor.square("b2").press("PageUp");
  await expect(visitor.square("b2")).toHaveAccessibleName("b2, empty");
});

test("a proof gives its distance, and its line can be played", async ({
  visitor,
  analyse,
  page,
}) => {
  await analyse("classic.x.b2b1");
  await expect(visitor.caption).toContainText("b1 gave the game away.");
  await expect(bestMoves(page).first()).toContainText("X wins in 3");
  await page.getByRole("button", { name: "Play the line" }).first().click();
  await expect(visitor.message).toHaveText("X wins!");
  await visitor.expectMarkCount(7);
});

test("an estimate says that it is one, and deepens only while the tab is in view", async ({
  visitor,
  analyse,
  page,
}) => {
  await page.addInitScript(() => {
    window.searches = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.name === "analyse") window.searches.push(message.args[0]);
      postMessage.call(this, message);
    };
  });
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const searchesAfterMove = () =>
    page.evaluate(() => window.searches.filter((game) => game.endsWith("d4")).length);

  await analyse("ultimate.x.e5");
  await expect(visitor.caption).toContainText("Estimate:");
  await expect(bestMoves(page)).toContainText(["≈", "≈", "≈"]);
  await setHidden(true);
  await visitor.play("d4");
  await expect(page.locator(".graph")).toHaveAttribute("aria-busy", "false");
  expect(await searchesAfterMove()).toBe(0);
  await setHidden(false);
  await expect.poll(searchesAfterMove).toBeGreaterThan(1);
});

test("the graph marks the turning points, and takes taps and keys", async ({
  visitor,
  analyse,
  page,
}) => {
  await analyse(O_ERRS);
  const first = page.getByRole("group", { name: "Turning points" }).getByRole("button").first();
  await first.click();
  await expect(visitor.caption).toHaveText("a2 gave the game away. b2 was better.");
  await expect(page.locator(".graph circle")).toHaveCount(1);
  await expect(graph(page)).toHaveAttribute("aria-valuetext", "Move 2: X wins in 3");
  await graph(page).press("ArrowLeft");
  await expect(graph(page)).toHaveAttribute("aria-valuetext", "Move 1: Tie");
  const { width } = await graph(page).boundingBox();
  await graph(page).click({ position: { x: width * 0.8, y: 10 } });
  await visitor.expectMarkCount(4);
});

test("a position is set up, or is refused with the reason", async ({ visitor, analyse, page }) => {
  await analyse();
  await visitor.button("Set up").click();
  await visitor.play("a1 b1");
  await visitor.button("Done").click();
  await expect(visitor.alert("X cannot have 2 while O has 0")).toBeVisible();
  await page.getByRole("group", { name: "Mark to place" }).getByLabel("O", { exact: true }).check();
  await visitor.play("a2 b2");
  await page.getByRole("group", { name: "Whose turn" }).getByLabel("O").check();
  await visitor.reload();
  await visitor.button("Done").click();
  await expect(page).toHaveURL(/#analyse\/classic.o-a1b1-a2b2.$/);
  await expect(bestMoves(page).first()).toHaveText("c2 O wins in 1");
});

test("a position of Ultimate needs a next board that a move can send to", async ({
  visitor,
  analyse,
  page,
}) => {
  await analyse("ultimate.x.");
  await visitor.button("Set up").click();
  await visitor.play("d4");
  await expect(visitor.caption).toContainText("No last move could have left a free choice");
  await page.getByLabel("Next board").selectOption("top left");
  await visitor.button("Done").click();
  await expect(page.locator(".square:not(.shut)")).toHaveCount(9);
});

test("a double tap on the bin deletes once, and that can be brought back", async ({
  visitor,
  server,
}) => {
  await visitor.open(`${server.url}#analyse/classic.x.a1b2c3a3c1/3`);
  await visitor.page.locator("[data-do=delete]").dblclick({ delay: 30 });
  await visitor.expectMarkCount(2);
  await visitor.button("Bring it back").click();
  await expect(visitor.page).toHaveURL(/a1b2c3a3c1\/3$/);
});

test("playing on keeps its moves and level through a reload", async ({
  visitor,
  analyse,
  page,
}) => {
  await analyse("classic.x-a1-b2.");
  await visitor.button("Play on").click();
  await visitor.button("Hard").click();
  await visitor.play("b1");
  await visitor.expectMarks({ a1: "X", b1: "X", b2: "O", c1: "O" });
  await visitor.reload();
  await visitor.expectMarkCount(4);
  await expect(visitor.button("Hard")).toHaveAttribute("aria-pressed", "true");
  await visitor.button("Undo").click();
  await visitor.expectMarks({ a1: "X", b2: "O" });
  await visitor.button("Swap sides").click();
  await visitor.expectMarkCount(3);
  await visitor.button("Back").click();
  await expect(bestMoves(page).first()).toContainText("Tie");
  await visitor.expectMarkCount(2);
});

test("each form of a game can be pasted", async ({ visitor, analyse, page }) => {
  for (const [text, game] of [
    [PSQ, "gomoku.x.c3i9d3"],
    ["(;GM[4]FF[4]SZ[15];B[cc]C[Good.];W[ii](;B[dc])(;B[aa]))", "gomoku.x.c3i9d3/3/3-2a1"],
    ["XX./OO./...", "classic.x-a1b1-a2b2."],
    ["x,x,x,o,o,b,b,b,b,positive", "classic.o-a1b1c1-a2b2."],
    ["C/C C/NW", "ultimate.x.e5d4"],
    ["4 4 3 3", "ultimate.x.e5d4"],
    ["h8_i9_j10", "gomoku.x.h8i9j10"],
    ["https://example.org/#replay/vanishing.x.b2/1", "vanishing.x.b2"],
  ]) {
    await analyse();
    await visitor.expectMarks({});
    await paste(page, text);
    await expect.poll(() => new URL(page.url()).hash, text).toBe(`#analyse/${game}`);
  }
});

test("what can't be read says why, and can be mended", async ({ visitor, analyse, page }) => {
  await analyse();
  await paste(page, "XXX/OOO/...");
  await expect(visitor.alert("No game can reach this position.")).toBeVisible();
  const box = visitor.dialog.getByRole("textbox");
  await expect(box).toHaveValue("XXX/OOO/...");
  for (const [text, reason] of [
    ["a1 b2 a1", "Move 3 is not allowed. a1 is already taken"],
    ["<b>zz</b>", "“<b>zz</b>”"],
    ["(;GM[4]SZ[15];B[cc]", "stops before its closing bracket"],
    ["", "There is no game here."],
  ]) {
    await box.fill(text);
    await visitor.button("Analyse").click();
    await expect(visitor.alert(reason)).toBeVisible();
  }
  await box.fill("b2 a1");
  await visitor.dialog.getByRole("combobox").selectOption("Vanishing");
  await visitor.button("Analyse").click();
  await expect(page).toHaveURL(/#analyse\/vanishing.x.b2a1$/);
});

test("a file is chosen or dropped, and a huge one is refused unread", async ({
  visitor,
  analyse,
  page,
}) => {
  const drop = (text, size) =>
    page.evaluate(
      ([text, size]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text.padEnd(size)], "game.sgf"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [text, size],
    );
  await analyse();
  await visitor.button("Import").click();
  const file = { name: "game.psq", mimeType: "text/plain", buffer: Buffer.from(PSQ) };
  await page.getByLabel("Choose a file").setInputFiles(file);
  await visitor.expectMarks({ c3: "X", d3: "X", i9: "O" });
  await drop("(;GM[4]SZ[3];B[bb])", 0);
  await visitor.expectMarks({ b2: "X" });
  await page.evaluate(() => delete Blob.prototype.arrayBuffer);
  await drop("", 17 << 20);
  await expect(visitor.alert("This is too large.")).toBeVisible();
});

test("a link, the moves, SGF and a picture are handed out", async ({
  visitor,
  analyse,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await analyse(`${GOMOKU}/3`);
  await visitor.button("Export").click();
  await visitor.button("Copy link").click();
  await expect.poll(copied).toBe(page.url());
  await visitor.button("Copy moves").click();
  await expect.poll(copied).toBe("c3 i9 d3 i10 e3 i11 f3 b3");
  expect(String(await downloaded(visitor, "Download SGF"))).toContain(";B[cc]");
  await visitor.button("Copy picture").click();
  const types = () => page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  await expect.poll(types).toEqual(["image/png"]);
});

test("over plain http the picture is downloaded instead", async ({ visitor, server }) => {
  await visitor.open(`${server.homeNetworkUrl}#analyse/${GOMOKU}`);
  await visitor.button("Export").click();
  expect(String(await downloaded(visitor, "Download picture"))).toMatch(/^.PNG/);
  await expect(visitor.button("Copy picture")).toBeHidden();
});

test("the exported file analyses, and has no link to give", async ({ visitor, folder, page }) => {
  const file = join(folder, "game.html");
  execFileSync(BINARY, ["export", file]);
  await visitor.open(`${pathToFileURL(file)}#analyse/${GOMOKU}`);
  await expect(bestMoves(page).first()).toHaveText("g3 X wins in 1");
  await visitor.button("Export").click();
  expect(String(await downloaded(visitor, "Download picture"))).toMatch(/^.PNG/);
  await expect(visitor.button("Copy link")).toBeHidden();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline", async ({ game, server, analyse, page }) => {
    await game.readyForOffline();
    await game.reload();
    const hasStudy = () =>
      caches.match(`${document.body.dataset.assets}study.css`, { ignoreVary: true }).then(Boolean);
    await game.expectTheRestKept();
    await expect.poll(() => page.evaluate(hasStudy)).toBe(true);
    await server.stop();
    await analyse(GOMOKU);
    await expect(bestMoves(page).first()).toHaveText("g3 X wins in 1");
    await game.button("Play on").click();
    await expect(game.button("Swap sides")).toBeVisible();
    await game.play("a1");
    await game.expectMarkCount(10);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

  /** Calls `check` on each screen and dialog, with a selector of what it has to show. */
  async function tour({ page }, analyse, check) {
    const press = (command) => page.locator(`[data-do=${command}]`).first().click();
    await analyse(O_ERRS);
    await press("previous");
    await press("previous");
    await page.locator(".square[value=c3]").click();
    await page.locator(".graph[aria-busy=false]").waitFor();
    await check(".branch");
    for (const command of ["choose_board", "show_import", "show_export"]) {
      await press(command);
      await check("dialog section");
      await page.keyboard.press("Escape");
    }
    await analyse("ultimate.x.e5d4");
    await check(".estimate");
    await press("set_up");
    await check(".next-board");
    await press("cancel_set_up");
    await press("play_on");
    await check(".ladder");
  }

  test("every screen is accessible", async ({ visitor, analyse, page }) => {
    await tour(visitor, analyse, async (awaited) => {
      await page.locator(awaited).first().waitFor();
      await expectAccessible(page, awaited);
    });
  });

  test("all text is translated, and fits", async ({ visitor, analyse, page }) => {
    await usePseudoLanguage(page);
    await tour(visitor, analyse, (awaited) => expectTextToFit(page, awaited));
  });

  test("Gomoku's coordinates lie beside its squares", async ({ visitor, analyse, page }) => {
    await analyse(GOMOKU);
    const corner = await visitor.square("a1").boundingBox();
    const letters = await page.locator(".letters").boundingBox();
    const numbers = await page.locator(".numbers").boundingBox();
    expect(letters.y + letters.height).toBeLessThanOrEqual(corner.y + 1);
    expect(numbers.x + numbers.width).toBeLessThanOrEqual(corner.x + 2);
  });

  test("the board, its controls and the best move need no scrolling", async ({ analyse, page }) => {
    await analyse(GOMOKU);
    for (const part of [".tools", ".frame", ".stepper", ".best-moves li"]) {
      await expect(page.locator(part).first()).toBeInViewport({ ratio: 0.99 });
    }
  });
});
