import { expect, test } from "./support/fixtures.js";
import { O_WINS, TIE, X_WINS } from "./support/game.js";

test("a first visit is a game for two, and turns alternate from X", async ({ game }) => {
  await expect(game.board.getByRole("button", { name: /, empty$/ })).toHaveCount(9);
  await expect(game.message).toHaveText("X’s turn");
  await game.play("b2");
  await expect(game.message).toHaveText("O’s turn");
  await game.play("a1");
  await game.expectMarks({ b2: "X", a1: "O" });
});

test("a taken square is refused in words, and changes nothing", async ({ game }) => {
  await game.play("b2 b2");
  await expect(game.alert(/taken/)).toBeVisible();
  await game.expectMarks({ b2: "X" });
  await game.play("a1");
  await game.expectMarks({ b2: "X", a1: "O" });
  await expect(game.alert(/./)).toHaveCount(0);
});

test("a tap on a finished board is no error, and soon starts the next round", async ({
  game,
  page,
}) => {
  await game.stopTime();
  await game.play(`${X_WINS} c3`);
  await expect(game.message).toHaveText("X wins!");
  await expect(game.alert(/./)).toHaveCount(0);
  await page.clock.runFor(1500);
  await game.play("c3");
  await game.expectMarks({});
  await game.expectScore({ x: 1 });
});

test("only the controls that apply are shown, and each has a picture", async ({ game, page }) => {
  const controls = page.locator(".controls button");
  await expect(controls).toHaveText(["Other boards"]);
  await game.play("a1");
  await expect(controls).toHaveText(["Undo", "Hint", "Play again", "Other boards"]);
  await game.play("a2 b1 b2 c1");
  await expect(controls).toHaveText([
    "Undo",
    "Review",
    "Play again",
    "Other boards",
    "Reset score",
  ]);
  await expect(page.locator("button:not(.square, :has(svg))")).toHaveCount(0);
});

test("a win on the last square is no tie", async ({ game }) => {
  await game.play("a1 b1 c1 a2 b2 c2 b3 a3 c3");
  await game.expectScore({ x: 1 });
});

test("a move that makes two lines lights up both", async ({ game, page }) => {
  await game.play("b1 b2 c1 c2 a2 b3 a3 c3 a1");
  for (const name of ["a1", "b1", "c1", "a2", "a3"]) {
    await expect(game.square(name)).toHaveAccessibleDescription(/winning line/);
  }
  await expect(page.locator(".winning")).toHaveCount(5);
  await expect(page.locator(".strike")).toHaveCount(2);
});

test("one click is one move after five rounds, and so is a double click", async ({ game }) => {
  for (const moves of [X_WINS, O_WINS, TIE, X_WINS, X_WINS]) {
    await game.play(moves);
    await game.button("Play again").click();
  }
  await game.expectScore({ x: 3, o: 1, draws: 1 });
  await game.play("b2");
  await game.square("a1").dblclick();
  await game.expectMarks({ b2: "X", a1: "O" });
  await expect(game.message).toHaveText("X’s turn");
  await expect(game.alert(/./)).toHaveCount(0);
});

test("a press that slides off its square plays nothing", async ({ game, page }) => {
  await game.square("b2").hover();
  await page.mouse.down();
  await page.mouse.move(1, 1);
  await page.mouse.up();
  await game.expectMarks({});
});

test("a round in progress can be restarted, and Undo brings it back", async ({ game }) => {
  await game.play("b2 a1");
  await game.button("Play again").click();
  await game.expectMarks({});
  await game.expectScore({});
  await game.button("Undo").click();
  await game.expectMarks({ b2: "X", a1: "O" });
});

test("undoing a finished round takes its point back", async ({ game }) => {
  await game.play(TIE);
  await expect(game.message).toHaveText("It’s a tie!");
  await game.expectScore({ draws: 1 });
  await game.button("Undo").click();
  await game.expectScore({});
  await expect(game.message).toHaveText("X’s turn");
});

test("the next round starts by itself after two seconds, only if asked", async ({ game, page }) => {
  await game.stopTime();
  await game.play(X_WINS);
  await page.clock.runFor(10_000);
  await expect(game.message).toHaveText("X wins!");
  await game.button("Play again").click();
  await game.switchOn("Start the next round automatically");
  await game.play(O_WINS);
  await page.clock.runFor(1900);
  await expect(game.message).toHaveText("O wins!");
  await page.clock.runFor(100);
  await game.expectMarks({});
  await game.expectScore({ x: 1, o: 1 });
});

test("Undo calls off the automatic next round", async ({ game, page }) => {
  await game.stopTime();
  await game.switchOn("Start the next round automatically");
  await game.play(X_WINS);
  await game.button("Undo").click();
  await page.clock.runFor(10_000);
  await game.expectMarkCount(4);
});

test("a round that Undo brings back is not restarted again", async ({ game, page }) => {
  await game.stopTime();
  await game.switchOn("Start the next round automatically");
  await game.play(X_WINS);
  await page.clock.runFor(2000);
  await game.button("Undo").click();
  await page.clock.runFor(10_000);
  await game.expectMarkCount(5);
});

test("players can take turns to start", async ({ game }) => {
  await game.choose("Who starts", "Alternate");
  for (const [starter, next] of ["XO", "OX"]) {
    await game.play(X_WINS);
    await expect(game.message).toHaveText(`${starter} wins!`);
    await game.button("Play again").click();
    await expect(game.message).toHaveText(`${next}’s turn`);
  }
});

test("a random start falls to either player", async ({ game }) => {
  await game.choose("Who starts", "Random");
  const starters = new Set();
  while (starters.size < 2) {
    await game.play("a1");
    await game.button("Play again").click();
    starters.add(await game.message.textContent());
  }
  expect([...starters].sort()).toEqual(["O’s turn", "X’s turn"]);
});
