// English with every letter changed, and longer words. Plain English on a screen is then
// hard-coded, and what does not fit would not fit in German either.

import { expect } from "@playwright/test";
import { catalogue } from "./catalogues.js";

const LETTERS = "аЬсԁеғɡһіјкӏмпорզгѕтцѵшхуз";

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

/** Call this before opening the page. */
export function usePseudoLanguage(page) {
  return page.route("**/en{,.first}.json", (route) => route.fulfill({ json: pseudoLanguage() }));
}

/** Waits for this selector, and then looks for text that is hard-coded or cut off. */
export async function expectTextToFit(page, awaited) {
  await page.locator(awaited).first().waitFor();
  expect.soft(await page.evaluate(faults), awaited).toEqual([]);
}
