// The messages of the page's language. The views in the wasm read them here too.

import { asset } from "./assets.js";

/** @type {Record<string, string>} */
let messages = {};
let locale = "en";
/** These are slow to make, and most visits need none. */
/** @type {{plurals?: Intl.PluralRules, dates?: Intl.DateTimeFormat}} */
let formats = {};

/**
 * @param {string} tag
 * @param {string} file its whole catalogue, or the part that the first screen needs
 * @returns {Promise<() => void>} switches the page to that language
 */
export async function fetchLanguage(tag, file) {
  const fetched = await fetchMessages(file);
  return () => {
    [messages, formats] = [fetched, {}];
    // Dates and numbers follow the visitor's own region, where the browser names one.
    locale = navigator.languages.find((own) => own.startsWith(`${tag}-`)) ?? tag;
    Object.assign(document.documentElement, { lang: tag, dir: message("language.direction") });
    dispatchEvent(new Event("translated"));
  };
}

/** The page starts without the messages of the later screens. */
export async function fetchLaterMessages() {
  const soFar = messages;
  Object.assign(soFar, await fetchMessages(`${document.documentElement.lang}.json`));
}

/** @param {string} file */
async function fetchMessages(file) {
  return (await fetch(asset(file))).json();
}

/**
 * @param {string} key
 * @param {number} [count] picks the plural form, if the message has them
 * @returns {string} with its `{{places}}` still in it, or empty if there is no such message
 */
export function message(key, count) {
  if (key in messages || count === undefined) return messages[key] ?? "";
  formats.plurals ??= new Intl.PluralRules(document.documentElement.lang);
  return messages[`${key}_${formats.plurals.select(count)}`] ?? messages[`${key}_other`] ?? "";
}

/**
 * @param {string} key
 * @param {{count?: number, [place: string]: string | number | undefined}} [values]
 */
export function say(key, values = {}) {
  // Right to left, a name in another script would drag its neighbours out of order.
  const [open, close] = document.dir === "rtl" ? ["\u2068", "\u2069"] : ["", ""];
  return message(key, values.count).replace(/{{(\w+)}}/g, (_, name) => open + values[name] + close);
}

/** @param {string} html */
export function textOf(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content.textContent ?? "";
}

/** @param {string} moment as the API gives it */
export function dateOf(moment) {
  formats.dates ??= new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  return formats.dates.format(new Date(moment));
}

/** @param {number} number */
export function numberOf(number) {
  return number.toLocaleString(locale);
}
