// The language and the theme. They belong to the device, so signing in or out changes neither.

import { load } from "./load.js";
import { keepOffline } from "./offline.js";
import { read, watch, write } from "./storage.js";
import { fetchLanguage } from "./words.js";

/** early.js reads the theme too, before anything is painted. */
const THEME_KEY = "noughts.look.theme";
const LANGUAGE_KEY = "noughts.look.language";

const root = document.documentElement;
/** Each one's tag, and its name for itself. @type {[string, string][]} */
const languages = JSON.parse(document.body.dataset.languages ?? "[]");
let latestChoice = 0;

/** Offline, the language of the first paint may be the only one at hand. */
export function loadLanguage() {
  /** @param {string} tag */
  const begin = (tag) => useLanguage(tag, `${tag}.first.json`);
  return begin(wantedLanguage()).catch(() => begin(root.lang));
}

/** @param {() => void} onChange called when another tab has changed the look */
export function startLook(onChange) {
  applyTheme();
  watch("noughts.look.", async () => {
    applyTheme();
    await useLanguage(wantedLanguage()).catch(console.warn);
    onChange();
  });
}

/** As `noughts_view::home::Look`. */
export function look() {
  const stones = root.hasAttribute("data-stones");
  return JSON.stringify({ languages, language: root.lang, theme: root.dataset.theme, stones });
}

/** @param {string} theme */
export function chooseTheme(theme) {
  write(THEME_KEY, theme === "auto" ? null : theme);
  applyTheme();
}

/** @param {string} tag */
export async function chooseLanguage(tag) {
  await load(useLanguage(tag));
  if (root.lang !== tag) return;
  write(LANGUAGE_KEY, tag === closestTo(navigator.languages) ? null : tag);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

/** @param {string} tag */
async function useLanguage(tag, file = `${tag}.json`) {
  const choice = ++latestChoice;
  const switchToIt = await fetchLanguage(tag, file);
  if (choice === latestChoice) switchToIt();
  keepOffline(`${tag}.first.json`);
}

function wantedLanguage() {
  const asked = new URLSearchParams(location.search).get("lang");
  return closestTo([asked ?? "", read(LANGUAGE_KEY) ?? "", ...navigator.languages]) ?? root.lang;
}

/**
 * The server makes the same choice for the first paint, but not offline or in the exported file.
 * @param {readonly string[]} wishes
 */
function closestTo(wishes) {
  const tags = languages.map(([tag]) => tag);
  /** @param {string} tag */
  const parts = (tag) => tag.trim().toLowerCase().split(/[-_]/);
  for (const wish of wishes.map(parts)) {
    const related = tags.filter((tag) => parts(tag)[0] === wish[0]);
    if (related.length > 0) return related.find((tag) => parts(tag)[1] === wish[1]) ?? related[0];
  }
}

function applyTheme() {
  const theme = ["light", "dark"].find((theme) => theme === read(THEME_KEY));
  root.dataset.theme = theme ?? "auto";
  // The browser's own bars take the first colour whose media query holds.
  const whenDark = { light: "not all", dark: "all" }[theme ?? ""] ?? "(prefers-color-scheme: dark)";
  document.querySelector("[name=theme-color][media]")?.setAttribute("media", whenDark);
}
