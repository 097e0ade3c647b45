// Who the server takes this browser to be. It is remembered, so that it is known offline too.

import { codeOf, request } from "./api.js";
import { courier } from "./courier.js";
import { read, readJson, watch, write } from "./storage.js";

/** @import { Method } from "./api.js" */

/** @import { Me } from "wire" */

/**
 * @typedef {Me & {endsWithBrowser?: boolean}} Player
 * @typedef {"here" | "elsewhere"} Where whether this tab asked for the change
 */

const PLAYER_KEY = "noughts.player";
/** Set while the server has yet to hear of a sign-out. */
const SIGNING_OUT_KEY = "noughts.signing-out";
/** Scripts can't see the sign-in's cookie. This one ends with the browser too, and shows when. */
const WITNESS = `noughts-open-${location.port}=`;
const CHECK_EVERY_MS = 15000;
const RETRY_MS = 3000;

/** @type {((before: Player | null, where: Where) => void)[]} */
const listeners = [];
/** @type {Player | null} */
let current = null;
let firstCheck = Promise.resolve();

export function startSession() {
  const saved = remembered();
  const hasEnded = saved?.endsWithBrowser && !document.cookie.includes(WITNESS + saved.id);
  if (hasEnded) write(PLAYER_KEY, null);
  else current = saved;
  watch(PLAYER_KEY, () => announce("elsewhere"));
  // With no cookie the server can't know us, so a first visit doesn't ask.
  if (read(SIGNING_OUT_KEY)) tellOfSignOut();
  else if (document.body.dataset.hasCookie || current) firstCheck = checkPlayer();
  const recheck = () => account() && !document.hidden && checkPlayer();
  setInterval(recheck, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", recheck);
}

/** @param {(typeof listeners)[number]} listener called when someone signs in or out, by any route */
export function onPlayerChange(listener) {
  listeners.push(listener);
}

/** Settles when `player()` is as right as the network allows. */
export function playerKnown() {
  return firstCheck;
}

/** An account or a guest. */
export function player() {
  return current;
}

export function account() {
  return current?.guest ? null : current;
}

/**
 * A request on behalf of the current player, and never of one who has signed out.
 * @param {Method} method
 * @param {string} path
 * @param {object} [body]
 * @param {number} [patience]
 */
export async function call(method, path, body, patience) {
  const caller = current?.id;
  if (read(SIGNING_OUT_KEY)) await finishSigningOut();
  try {
    return await request(method, path, body, patience);
  } catch (error) {
    // Someone else may have signed in meanwhile, here or in another tab.
    const isOver = codeOf(error) === "signed_out" && caller === remembered()?.id;
    if (isOver) setPlayer(null, "elsewhere");
    throw error;
  }
}

/** Asks the server. Without an answer, what was remembered stands. */
export async function checkPlayer() {
  const asked = current?.id;
  const me = await call("GET", "me").catch(() => null);
  if (!me || asked !== remembered()?.id || me.id === asked) return;
  // How long its cookie lasts is unknown, so the sign-in is trusted no longer than is certain.
  setPlayer({ ...me, endsWithBrowser: !me.guest }, "elsewhere");
}

/**
 * @param {Player | null} next
 * @param {Where} [where]
 */
export function setPlayer(next, where = "here") {
  // biome-ignore lint/suspicious/noDocumentCookie: the oldest browsers have no other way.
  document.cookie = `${WITNESS}${next?.endsWithBrowser ? next.id : ";max-age=0"};samesite=lax`;
  if (next || read(PLAYER_KEY)) write(PLAYER_KEY, next && JSON.stringify(next));
  announce(where);
}

/** Takes effect on this device at once. The server is told as soon as it can be. */
export function endSession() {
  write(SIGNING_OUT_KEY, "true");
  setPlayer(null);
  tellOfSignOut();
}

/** @type {Promise<void> | undefined} */
let signingOut;

/** Everyone shares one attempt, since a late second one would end the next person's sign-in. */
async function finishSigningOut() {
  signingOut ??= request("DELETE", "sessions/current")
    .catch((error) => {
      if (codeOf(error) !== "signed_out") throw error;
    })
    .then(() => void write(SIGNING_OUT_KEY, null))
    .finally(() => {
      signingOut = undefined;
    });
  await signingOut;
}

const tellOfSignOut = courier(async () => {
  if (read(SIGNING_OUT_KEY)) await finishSigningOut().catch(() => {});
  return !read(SIGNING_OUT_KEY);
}, RETRY_MS);

/** @returns {Player | null} */
function remembered() {
  const saved = readJson(PLAYER_KEY);
  return typeof saved?.id === "string" ? saved : null;
}

/** @param {Where} where */
function announce(where) {
  const before = current;
  const next = remembered();
  if (next?.id === before?.id) return;
  current = next;
  for (const listener of listeners) listener(before, where);
}
