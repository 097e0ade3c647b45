// Games on their way to a signed-in player's history. Play never waits for them.
//
// Each game is stored whole under its own key until the server has it, so that nothing depends on
// a reload, on another tab, or on a request arriving only once.

import { codeOf, isPassing } from "./api.js";
import { courier } from "./courier.js";
import { reasonFor, toast } from "./page.js";
import { onProfileChange, profile } from "./profile.js";
import { account, call, checkPlayer, onPlayerChange } from "./session.js";
import { keysStartingWith, read, readJson, setAside, write } from "./storage.js";

const RETRY_MS = 3000;
/** A move that is saved sooner than this never shows as unsaved. */
const GRACE_MS = 700;

/** Sends "saved" when games have reached the history, and "late" when `isUnsaved` changes. */
export const outbox = new EventTarget();
/** Entries that the server would not take. They are not tried again on this visit. */
const refused = new Set();
let isLate = false;
const send = courier(sendAll, RETRY_MS);

export function startOutbox() {
  onProfileChange((byOtherTab) => !byOtherTab && profile.hasNews && keepRound());
  onPlayerChange(() => {
    setLate(false);
    flush();
  });
  flush();
}

/** Queues the round on the board for whoever is signed in. */
export function keepRound() {
  const owner = account()?.id;
  if (!owner) return;
  const game = { ...JSON.parse(profile.record()), account: owner };
  const key = prefix(owner) + game.key;
  write(key, JSON.stringify({ ...game, queued: readJson(key)?.queued ?? Date.now() }));
  flush();
}

/** Settles when everything waiting has been sent, or one thing has failed. */
export function flush() {
  setTimeout(checkLateness, GRACE_MS, waiting().map(read));
  return send();
}

/** Whether a game has waited for long enough to be worth a mention. */
export function isUnsaved() {
  return isLate;
}

/** How many of the signed-in player's games, here or online, the server lacks something of. */
export function countUnsent() {
  const actions = keysStartingWith(`noughts.action.${account()?.id}.`);
  const tables = new Set(actions.map((key) => readJson(key)?.table));
  return waiting().filter((key) => !readJson(key)?.withdrawn).length + tables.size;
}

/** The keys of the signed-in player's unsent games, oldest first. */
function waiting() {
  const owner = account()?.id;
  const keys = owner ? keysStartingWith(prefix(owner)) : [];
  const entries = keys.map((key) => ({ key, revision: readJson(key)?.revision }));
  return entries.sort((a, b) => a.revision - b.revision).map(({ key }) => key);
}

async function sendAll() {
  const next = () => waiting().find((key) => !refused.has(read(key)));
  for (let key = next(); key; key = next()) {
    if (!(await sendGame(key))) return false;
    if (!next()) outbox.dispatchEvent(new Event("saved"));
  }
  if (waiting().length === 0) setLate(false);
  return true;
}

/**
 * @param {string} key
 * @returns {Promise<boolean>} whether to go on to the next
 */
async function sendGame(key) {
  const [text, game] = [read(key), readJson(key)];
  if (!game?.account) {
    setAside(key);
    return true;
  }
  try {
    // An age, unlike a time, is right even when this device's clock is not.
    const minutesAgo = Math.max(0, Math.floor((Date.now() - game.queued) / 60000)) || 0;
    await call("POST", "games", { ...game, minutes_ago: minutesAgo });
    if (read(key) === text) write(key, null);
    return true;
  } catch (error) {
    const code = codeOf(error);
    if (code === "wrong_account") await checkPlayer();
    if (isPassing(error) || code === "wrong_account" || code === "signed_out") return false;
    if (refused.size === 0) toast(reasonFor(error));
    refused.add(text);
    // A full account may have room later, but a game that is malformed will stay so.
    if (code === "invalid" || code === "malformed") setAside(key);
    return true;
  }
}

/** @param {(string | null)[]} earlier the entries that were waiting a moment ago */
function checkLateness(earlier) {
  if (waiting().some((key) => earlier.includes(read(key)))) setLate(true);
}

/** @param {boolean} late */
function setLate(late) {
  isLate = late;
  outbox.dispatchEvent(new Event("late"));
}

/** @param {string} owner */
function prefix(owner) {
  return `noughts.unsent.${owner}.`;
}
