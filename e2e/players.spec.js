import { expect, test } from "./support/fixtures.js";

test("a symbol changed in mid-game redraws the marks and decides nothing", async ({ game }) => {
  await game.play("a1 a2 b1 b2");
  await game.inPlayer("x", async () => {
    await game.dialog.getByRole("button", { name: "★" }).click();
    await game.field("Name").pressSequentially("Mary Ann");
  });
  await game.play("c1");
  await expect(game.message).toHaveText("★ Mary Ann wins!");
  await expect(game.board.getByText("★")).toHaveCount(3);
  await game.expectScore({ x: 1 });
});

test("any one emoji is a symbol, whole and inside its square after a reload", async ({ game }) => {
  await game.play("b2");
  for (const emoji of ["🏴‍☠️", "👨‍👩‍👧‍👦", "🇳🇴", "👍🏽"]) {
    await game.fill("x", "Symbol", emoji);
    await game.reload();
    const mark = await game.board.getByText(emoji, { exact: true }).boundingBox();
    const square = await game.square("b2").boundingBox();
    expect(mark.width).toBeLessThan(square.width);
    expect(mark.height).toBeLessThan(square.height);
  }
});

test("a symbol that is invisible, long or the other's is refused with why", async ({ game }) => {
  await game.play("a1 b2");
  await game.fill("x", "Symbol", "\u00e9");
  await game.inPlayer("o", async () => {
    for (const [typed, reason] of [
      [" ", /can see/],
      ["e\u0301", /other player has/],
      ["\u00c9", /other player has/],
      ["\u200d", /can see/],
      ["ab", /just one/],
      ["", /can see/],
    ]) {
      await game.field("Symbol").fill(typed);
      await game.field("Symbol").blur();
      await expect(game.dialog.getByRole("alert")).toHaveText(reason);
    }
  });
  await game.expectMarks({ a1: "\u00e9", b2: "O" });
});

test("symbols can be swapped, and a palette is one tab stop", async ({ game, page }) => {
  await game.play("a1 b2");
  await game.inPlayer("x", async () => {
    await game.dialog.getByRole("button", { name: "Copy symbol" }).focus();
    for (const key of ["Tab", "ArrowRight", "ArrowRight", "Enter", "Tab"]) {
      await page.keyboard.press(key);
    }
    await expect(game.button("Swap symbols")).toBeFocused();
    await game.button("Swap symbols").click();
  });
  await game.expectMarks({ a1: "O", b2: "★" });
});

test("markup in a name or a symbol stays text", async ({ game }) => {
  await game.fill("x", "Name", '"><b>&amp;</b>');
  await game.fill("x", "Symbol", "<");
  await expect(game.message).toHaveText('< "><b>&amp;</b>’s turn');
});

for (const address of ["url", "homeNetworkUrl"]) {
  test(`a symbol can be copied at the server's ${address}`, async ({ visitor, server, page }) => {
    await visitor.open(server[address]);
    await visitor.stopTime();
    await visitor.seat("x").click();
    await visitor.field("Symbol").fill("🇳🇴");
    await visitor.dialog.getByRole("button", { name: "Copy symbol" }).click();
    await expect(page.getByText("Copied 🇳🇴")).toBeInViewport();
    await visitor.field("Name").press("ControlOrMeta+v");
    await expect(visitor.field("Name")).toHaveValue("🇳🇴");
  });
}
