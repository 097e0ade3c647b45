// Which lessons and puzzles the current person has done. Like a profile, each has a key of its own.

import { account } from "../session.js";
import { readJson, write } from "../storage.js";

export const ANONYMOUS_KEY = "noughts.learnt";

export function progressKey(id = account()?.id) {
  return id ? `${ANONYMOUS_KEY}.${id}` : ANONYMOUS_KEY;
}

/** @returns {string[]} */
export function done(key = progressKey()) {
  const saved = readJson(key);
  return Array.isArray(saved) ? saved.filter((name) => typeof name === "string") : [];
}

/**
 * @param {string} name
 * @param {string} key of whoever did it, who may have signed out since
 */
export function tick(name, key) {
  if (!done(key).includes(name)) write(key, JSON.stringify([...done(key), name]));
}

/** @param {string} id a new account, which takes the anonymous ticks as its own */
export function handProgressTo(id) {
  const names = done(ANONYMOUS_KEY);
  if (names.length === 0) return;
  write(ANONYMOUS_KEY, null);
  write(progressKey(id), JSON.stringify(names));
}
