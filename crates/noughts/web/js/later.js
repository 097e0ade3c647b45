// The words and styles of every screen and dialog but the first screen.

import { asset } from "./assets.js";
import { fetchLaterMessages } from "./words.js";

export const fetchWordsAndStyles = fetchOnce(() =>
  Promise.all([fetchLaterMessages(), fetchStyles("screens.css")]),
);

/**
 * @param {() => Promise<unknown>} fetchIt
 * @returns {() => Promise<unknown>} shares one attempt among its callers, and forgets one that fails
 */
export function fetchOnce(fetchIt) {
  /** @type {Promise<unknown> | undefined} */
  let attempt;
  return () => {
    attempt ??= fetchIt().catch((error) => {
      attempt = undefined;
      throw error;
    });
    return attempt;
  };
}

/** @param {string} file */
export function fetchStyles(file) {
  return new Promise((onload, onerror) => {
    const sheet = { rel: "stylesheet", href: asset(file), onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), sheet));
  });
}
