// Three people take turns at one device, and do things at random. A plain model keeps each one's
// finished rounds, and the page must agree with it after every step.

import { PASSWORD } from "./support/account.js";
import { expect, FAILED_REQUEST, test } from "./support/fixtures.js";

// A request can be overtaken by the sign-out that follows it.
test.use({ expectedErrors: FAILED_REQUEST });

const PEOPLE = ["nobody", "ada", "bo"];
const LINES = "a1a2a3 b1b2b3 c1c2c3 a1b1c1 a2b2c2 a3b3c3 a1b2c3 a3b2c1".split(" ");
const STEPS = 250;
const ROUNDS_UNDONE = 10;

function randomFrom(seed) {
  let state = seed;
  return (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
}

/** Presses a control only if it applies now, and says whether it did. */
async function pressIfShown(page, selector) {
  const isShown = (await page.locator(selector).count()) > 0;
  if (isShown) await press(page, selector);
  return isShown;
}

/** Presses a control at once, as the keyboard would. */
function press(page, selector) {
  return page.locator(selector).first().dispatchEvent("click");
}

function readScreen() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const [x, draws, o] = all("[data-score]").map((count) => Number(count.textContent));
  const computerSeat = document.querySelector(".portrait");
  return {
    marks: Object.fromEntries(all(".square").map((square) => square.ariaLabel.split(", "))),
    score: { x, o, draws },
    computerSide: computerSeat?.value,
    mySide: all(".seat").find((seat) => seat.textContent.includes("name of"))?.dataset.side,
    names: [...new Set(document.body.textContent.match(/name of (nobody|ada|bo)/g))],
    message: document.querySelector(".message").textContent,
  };
}

function outcomeOf(marks) {
  const lines = LINES.map((line) => line.match(/../g).map((square) => marks[square]));
  const won = lines.find(([a, b, c]) => a !== "empty" && a === b && b === c);
  return won?.[0].toLowerCase() ?? (Object.values(marks).includes("empty") ? null : "tie");
}

/** One person's finished rounds, and how they stood before each change of round. */
class Ledger {
  rounds = [];
  earlier = [];

  score({ computerSide, mySide }) {
    const own = this.rounds.filter((round) => round.isComputer === Boolean(computerSide));
    const count = (result) => own.filter((round) => round.result === result).length;
    const theirSide = mySide === "x" ? "o" : "x";
    return { [mySide]: count("win"), [theirSide]: count("loss"), draws: count("tie") };
  }
}

for (const seed of [1, 2]) {
  test(`scores follow their pairing, and profiles stay apart: seed ${seed}`, async ({
    game,
    page,
    server,
    request,
  }) => {
    const pick = randomFrom(seed * 7919);
    const ledgers = new Map();
    let who;
    // The computer answers only when the test lets time pass.
    await game.stopTime();

    async function become(name) {
      if (who && who !== "nobody") {
        await press(page, "#account-link");
        await press(page, "[data-do=sign_out]");
      }
      if (name !== "nobody") {
        await press(page, "#account-link");
        await page.getByLabel("Name or e-mail").fill(name);
        await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
        await page.keyboard.press("Enter");
      }
      await expect(game.board).toBeVisible();
      // A game that was still on its way is mentioned in a dialog.
      await page.keyboard.press("Escape");
      who = name;
      if (ledgers.has(who)) return;
      ledgers.set(who, new Ledger());
      await inPlayer("x", () => game.field("Name").fill(`name of ${who}`));
    }

    async function inPlayer(side, change) {
      await press(page, `.seat[value=${side}]`);
      await change();
      await press(page, "[data-do=close_dialog]");
    }

    /** A move by whoever's turn it is. It enters the ledger if it ends the round. */
    async function move(before, ledger) {
      if (outcomeOf(before.marks)) return again(before, ledger);
      if (before.message.includes("Computer")) {
        await page.clock.runFor(1000);
        await expect(game.message).not.toContainText("Computer");
      } else {
        const free = Object.keys(before.marks).filter((square) => before.marks[square] === "empty");
        await press(page, `.square[value=${pick(free)}]`);
      }
      const outcome = outcomeOf((await page.evaluate(readScreen)).marks);
      const result = outcome === "tie" ? "tie" : outcome === before.mySide ? "win" : "loss";
      if (outcome) ledger.rounds.push({ isComputer: Boolean(before.computerSide), result });
    }

    async function again(_, ledger) {
      if (await isBegun()) ledger.earlier.push([...ledger.rounds]);
      await pressIfShown(page, "[data-do=play_again]");
    }

    async function isBegun() {
      const round = await page.evaluate(savedRound);
      return round.inherited > 0 || hasMoveToTakeBack(round);
    }

    async function reset(before, ledger) {
      const kept = ledger.rounds.filter((it) => it.isComputer !== Boolean(before.computerSide));
      const hasScore = kept.length < ledger.rounds.length;
      if (hasScore) ledger.earlier.push(ledger.rounds);
      ledger.rounds = kept;
      expect(await pressIfShown(page, "[data-do=reset_score]")).toBe(hasScore);
    }

    async function undo(before, ledger) {
      const offersMove = hasMoveToTakeBack(await page.evaluate(savedRound));
      // Undo reaches back only so far.
      ledger.earlier = ledger.earlier.slice(-ROUNDS_UNDONE);
      await pressIfShown(page, ".controls [data-do=undo]");
      if (!offersMove) ledger.rounds = ledger.earlier.pop() ?? ledger.rounds;
      else if (outcomeOf(before.marks)) ledger.rounds.pop();
    }

    async function resume(_, ledger) {
      const [first, second] = [pick(["a1", "b1", "c1"]), pick(["a2", "b2", "c2"])];
      await page.evaluate((hash) => location.assign(hash), `#replay/classic.x.${first}${second}`);
      const { key } = await page.evaluate(savedRound);
      await press(page, "[data-do=resume]");
      await expect(game.button("Undo")).toBeVisible();
      if (key !== (await page.evaluate(savedRound)).key) ledger.earlier.push([...ledger.rounds]);
    }

    const switchOpponent = () => press(page, ".opponents [aria-pressed=false]");
    const switchSide = ({ computerSide }) =>
      computerSide &&
      inPlayer(computerSide, () => press(page, "[name=computer_side]:not(:checked)"));
    const handOver = () => become(pick(PEOPLE));
    const steps = [...Array(24).fill(move), undo, undo, again, reset, resume];
    steps.push(switchOpponent, switchOpponent, switchSide, handOver, handOver);

    for (const name of PEOPLE.slice(1)) {
      await request.post(`${server.url}api/v1/accounts`, { data: { name, password: PASSWORD } });
    }
    await become("nobody");
    for (let count = 0; count < STEPS; count++) {
      const step = pick(steps);
      await step(await page.evaluate(readScreen), ledgers.get(who));
      const screen = await page.evaluate(readScreen);
      const place = `step ${count}, ${step.name}`;
      expect(screen.names, place).toEqual([`name of ${who}`]);
      expect(screen.score, place).toEqual(ledgers.get(who).score(screen));
    }
    for (const name of PEOPLE.slice(1)) {
      await become(name);
      const history = async () => (await fetch("api/v1/games?limit=200")).text();
      const names = async () => new Set((await page.evaluate(history)).match(/name of \w+/g));
      await expect.poll(names).toEqual(new Set([`name of ${name}`]));
    }
    const played = [...ledgers.values()].filter((it) => it.rounds.length + it.earlier.length > 0);
    expect(played.length).toBeGreaterThan(1);
  });
}

function savedRound() {
  const id = JSON.parse(localStorage["noughts.player"] ?? "null")?.id;
  return JSON.parse(localStorage[id ? `noughts.device.${id}` : "noughts.device"]).series.round;
}

/** Whether a person has moved since the round came to the board. The screen doesn't show that. */
function hasMoveToTakeBack({ game, inherited, lineup }) {
  const movers = (game.split(".")[2].match(/../g) ?? []).map((_, index) => "xo"[index % 2]);
  return movers.slice(inherited).some((side) => !lineup.computer || side === lineup.you);
}
