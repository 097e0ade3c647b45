import { expect } from "@playwright/test";

export const X_WINS = "a1 a2 b1 b2 c1";
export const O_WINS = "a1 a2 b1 b2 c3 c2";
export const TIE = "a1 b2 c1 b1 b3 a2 c2 c3 a3";

/** The page as a player meets it: by roles and names. */
export class Game {
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("grid", { name: "Board" });
    this.message = page.getByRole("status");
    this.caption = page.locator(".caption");
    this.dialog = page.getByRole("dialog");
  }

  async open(url) {
    await this.page.goto(url);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** The board is drawn before the code arrives. This waits for the code, and its first screen. */
  ready() {
    const isReady = () => !window.earlyClicks && !document.documentElement.className;
    return expect.poll(() => this.page.evaluate(isReady)).toBe(true);
  }

  readyForOffline() {
    const state = () => navigator.serviceWorker.controller?.state;
    return expect.poll(() => this.page.evaluate(state)).toBe("activated");
  }

  /** Waits until all that a first visit leaves for later has been kept too. */
  expectTheRestKept() {
    const kept = async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url.split("/").at(-1));
    };
    const rest = [
      "worker.js",
      "search_bg.wasm",
      "views.js",
      "screens.js",
      "screens_bg.wasm",
      "screens.css",
    ];
    return expect.poll(() => this.page.evaluate(kept)).toEqual(expect.arrayContaining(rest));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  heading(name) {
    return this.page.getByRole("heading", { name, exact: true, level: 2 });
  }

  square(name) {
    // Finding by role is slow among the 225 squares of Gomoku.
    return this.page.locator(`[role=grid] button[aria-label^="${name},"]`);
  }

  alert(text) {
    return this.page.getByRole("alert").filter({ hasText: text });
  }

  /** Presses each square as a finger would, even one that is taken. */
  async play(moves) {
    for (const name of moves.split(" ")) {
      // A square that has only just been uncovered takes no tap.
      await expect(this.square(name)).toHaveCSS("pointer-events", "auto");
      await this.square(name).click({ force: true });
    }
  }

  /** What stands on each square that is not empty, such as `{ a1: "X" }`. */
  async marks() {
    const names = await this.page
      .locator("[role=grid] button")
      .evaluateAll((squares) => squares.map((square) => square.ariaLabel));
    const squares = names.map((name) => name.split(", "));
    return Object.fromEntries(squares.filter(([, mark]) => mark !== "empty"));
  }

  expectMarks(marks) {
    return expect.poll(() => this.marks()).toEqual(marks);
  }

  expectMarkCount(count) {
    return expect.poll(async () => Object.keys(await this.marks()).length).toBe(count);
  }

  async expectScore({ x = 0, o = 0, draws = 0 }) {
    for (const [tally, count] of Object.entries({ x, o, draws })) {
      await expect(this.page.locator(`[data-score=${tally}]`)).toHaveText(String(count));
    }
  }

  /** Both choices are made at once, so that no other level gets a move in. */
  async playComputer(level = "medium") {
    await this.button("Computer").waitFor();
    await this.page.evaluate((level) => {
      document.querySelector("[data-do=computer]").click();
      document.querySelector(`[data-do=level][value=${level}]`).click();
    }, level);
  }

  /** On a new game, shows that the page, its wasm and its worker all run. */
  async expectComputerToPlay() {
    await this.playComputer();
    await this.play("a1");
    await this.expectMarks({ a1: "X", b2: "O" });
  }

  async chooseBoard(name) {
    await this.button("Other boards").click();
    await this.dialog.getByRole("button", { name: new RegExp(`^${name} `) }).click();
  }

  /** The link that the open dialog hands over. Closes the dialog. */
  async takeLink() {
    const link = await this.dialog.getByRole("textbox", { name: "Link" }).inputValue();
    await this.button("Close").click();
    return link;
  }

  /** Opens the settings, runs `change` and closes them. */
  async inSettings(change) {
    await this.button("Settings").click();
    await expect(this.dialog).toBeVisible();
    await change();
    await this.page.keyboard.press("Escape");
  }

  group(name) {
    return this.dialog.getByRole("group", { name, exact: true });
  }

  option(group, name) {
    return this.group(group).getByRole("radio", { name, exact: true });
  }

  seat(side) {
    return this.page.locator(`.seat[data-side=${side}]`);
  }

  /** Taps whoever sits at `side`, runs `change` and closes their dialog. */
  async inPlayer(side, change) {
    await this.seat(side).click();
    await expect(this.dialog).toBeVisible();
    await change();
    await this.page.keyboard.press("Escape");
  }

  field(name) {
    return this.dialog.getByRole("textbox", { name, exact: true });
  }

  fill(side, name, text) {
    return this.inPlayer(side, () => this.field(name).fill(text));
  }

  /** The computer, at `side`, changes seats. */
  moveComputerFrom(side) {
    return this.inPlayer(side, () =>
      this.option("The computer plays", side === "x" ? "O" : "X").check(),
    );
  }

  choose(group, name) {
    return this.inSettings(() => this.option(group, name).check());
  }

  switchOn(name) {
    return this.inSettings(() => this.dialog.getByRole("switch", { name }).check());
  }

  /** From now on the page's timers wait for `page.clock.runFor`. */
  async stopTime() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
  }
}
