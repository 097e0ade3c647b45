// Games on their way to a signed-in player's history. Play never waits for them.
//
// Each game is stored whole under its own key until the server has it, so that nothing depends on
// a reload, on another tab, or on a request arriving only once.

import { api, statusOf } from "./api.js";
import { change, device } from "./device.js";
import { byId, toast } from "./page.js";
import { account, checkPlayer, session } from "./session.js";
import { keysStartingWith, read, readJson, setAside, write } from "./storage.js";

const RETRY_MS = 3000;
/** A move that is saved sooner than this never shows as unsaved. */
const GRACE_MS = 700;

/** Entries that the server would not take. They are not tried again on this visit. */
const refused = new Set();
let sending = Promise.resolve();
let retry = 0;

export function startOutbox() {
  session.addEventListener("change", flush);
  addEventListener("online", flush);
  flush();
}

/** Queues the round on this device for whoever is signed in now. */
export function keepRound() {
  const owner = account()?.id;
  let game = owner && currentRound();
  if (!owner || !game) return;
  if (game.account !== owner) {
    change({ claim: { account: owner } });
    game = currentRound();
  }
  const key = prefix(owner) + game.key;
  write(key, JSON.stringify({ ...game, queued: readJson(key)?.queued ?? Date.now() }));
  flush();
}

function currentRound() {
  return JSON.parse(device.record() ?? "null");
}

/** Settles when everything waiting has been tried once. */
export function flush() {
  setTimeout(drawUnsaved, GRACE_MS, waiting().map(read));
  sending = sending.then(sendAll);
  return sending;
}

/** @param {string} owner */
export function discardUnsent(owner) {
  for (const key of keysStartingWith(prefix(owner))) write(key, null);
}

/** The keys of the signed-in player's unsent games, oldest first. */
function waiting() {
  const owner = account()?.id;
  const keys = owner ? keysStartingWith(prefix(owner)) : [];
  const entries = keys.map((key) => ({ key, revision: readJson(key)?.revision }));
  return entries.sort((a, b) => a.revision - b.revision).map(({ key }) => key);
}

async function sendAll() {
  clearTimeout(retry);
  for (const key of waiting()) {
    if (await send(key)) continue;
    retry = setTimeout(flush, RETRY_MS);
    break;
  }
  if (waiting().length === 0) byId("unsaved").textContent = "";
}

/**
 * @param {string} key
 * @returns {Promise<boolean>} whether to go on to the next
 */
async function send(key) {
  const [text, game] = [read(key), readJson(key)];
  if (text === null || refused.has(text)) return true;
  if (!game?.account) {
    setAside(key);
    return true;
  }
  try {
    // An age, unlike a time, is right even when this device's clock is not.
    const minutesAgo = Math.max(0, Math.floor((Date.now() - game.queued) / 60000)) || 0;
    await api("POST", "games", { ...game, minutes_ago: minutesAgo });
    if (read(key) === text) write(key, null);
    return true;
  } catch (error) {
    const status = statusOf(error);
    if (status === 401 || status === 409) {
      await checkPlayer();
      if (!account()) toast("You have been signed out. Sign in again to save your games.");
    } else if ([400, 403, 413, 422].includes(status)) {
      if (refused.size === 0 && error instanceof Error) toast(error.message);
      refused.add(text);
      // A full account may have room later, but a game that is malformed will stay so.
      if (status !== 403) setAside(key);
      return true;
    }
    return false;
  }
}

/** @param {(string | null)[]} earlier the entries that were waiting a moment ago */
function drawUnsaved(earlier) {
  const isLate = waiting().some((key) => earlier.includes(read(key)));
  const notice = byId("unsaved");
  if (isLate && !notice.textContent) notice.textContent = "Not saved yet";
}

/** @param {string} owner */
function prefix(owner) {
  return `noughts.unsent.${owner}.`;
}
