import { expect } from "@playwright/test";
import { By, Key } from "selenium-webdriver";

const button = (name) => By.xpath(`//button[@aria-label="${name}" or normalize-space()="${name}"]`);
const square = (name) => By.css(`[role=grid] button[aria-label^="${name},"]`);

/** The page as a player meets it, over WebDriver. */
export class Player {
  #browser;

  constructor(browser) {
    this.#browser = browser;
  }

  async open(url) {
    await this.#browser.get(url);
    const isReady = () => !window.earlyClicks && !document.documentElement.className;
    await expect.poll(() => this.#browser.executeScript(isReady)).toBe(true);
  }

  press(name) {
    return this.#click(button(name));
  }

  pressSeat(side) {
    return this.#click(By.css(`.seat[data-side=${side}]`));
  }

  async play(moves) {
    for (const name of moves.split(" ")) await this.#click(square(name));
  }

  /** Replaces the symbol, in a player's open dialog. */
  async typeSymbol(symbol) {
    const field = await this.#usable(By.xpath('//label[normalize-space()="Symbol"]/input'));
    await field.sendKeys(Key.chord(Key.CONTROL, "a"));
    // An emoji keyboard inserts text, and presses no key.
    await this.#browser.executeScript(
      "document.execCommand('insertText', false, arguments[0])",
      symbol,
    );
  }

  /** The link that the open dialog hands over. Closes the dialog. */
  async takeLink() {
    const link = await (await this.#usable(By.css("dialog input[readonly]"))).getProperty("value");
    await this.press("Close");
    return link;
  }

  expectMessage(text) {
    return expect.poll(() => this.#read(By.css("[role=status]"), "textContent")).toContain(text);
  }

  expectMark(name, symbol) {
    return expect.poll(() => this.#read(square(name), "aria-label")).toBe(`${name}, ${symbol}`);
  }

  expectLastMark(symbol) {
    return expect.poll(() => this.#read(By.css(".last"), "aria-label")).toContain(`, ${symbol}`);
  }

  expectWins(side, count) {
    const tally = By.css(`[data-score=${side}]`);
    return expect.poll(() => this.#read(tally, "textContent")).toBe(String(count));
  }

  /** Undefined while the element is missing, or being replaced. */
  #read(locator, name) {
    return this.#browser
      .findElement(locator)
      .getAttribute(name)
      .catch(() => undefined);
  }

  async #click(locator) {
    await (await this.#usable(locator)).click();
  }

  /** A control that has only just appeared takes no tap. */
  async #usable(locator) {
    let element;
    await expect(async () => {
      element = await this.#browser.findElement(locator);
      expect(await element.isDisplayed()).toBe(true);
      expect(await element.getCssValue("pointer-events")).not.toBe("none");
      const isMoving = () => document.querySelector("dialog").getAnimations().length > 0;
      expect(await this.#browser.executeScript(isMoving)).toBe(false);
    }).toPass({ timeout: 15_000 });
    return element;
  }
}
