// Who the server takes this browser to be. It is remembered, so that it is known offline too.

import { api, statusOf } from "./api.js";
import { change } from "./device.js";
import { byId, reroute } from "./page.js";
import { read, readJson, watch, write } from "./storage.js";

/** @typedef {{id: string, name: string | null, guest: boolean}} Player */

const PLAYER_KEY = "noughts.player";
/** Set while the server has yet to hear of a sign-out. */
const SIGNING_OUT_KEY = "noughts.signing-out";

/** Sends a "change" event when someone signs in or out, here or in another tab. */
export const session = new EventTarget();
let firstCheck = Promise.resolve();

export function startSession() {
  drawHeaderLink();
  watch(PLAYER_KEY, () => {
    announce();
    reroute();
  });
  addEventListener("online", finishSigningOut);
  // With no cookie the server can't know us, so a first visit doesn't ask.
  if (document.body.dataset.hasCookie || player() || read(SIGNING_OUT_KEY))
    firstCheck = checkPlayer();
}

/** Settles when `player()` is as right as the network allows. */
export async function playerKnown() {
  await firstCheck;
  await finishSigningOut();
}

/** @returns {Player | null} an account or a guest */
export function player() {
  const saved = readJson(PLAYER_KEY);
  return typeof saved?.id === "string" ? saved : null;
}

export function account() {
  const current = player();
  return current?.guest ? null : current;
}

/** Asks the server. Without an answer, what was remembered stands. */
export async function checkPlayer() {
  if (read(SIGNING_OUT_KEY)) return finishSigningOut();
  try {
    setPlayer(await api("GET", "me"));
  } catch (error) {
    if (statusOf(error) === 401) setPlayer(null);
  }
}

/** @param {Player | null} next */
export function setPlayer(next) {
  if (JSON.stringify(next) === JSON.stringify(player())) return;
  write(PLAYER_KEY, next && JSON.stringify(next));
  if (next && !next.guest) change({ put_away: next.id });
  announce();
}

/** Takes effect on this device at once, even offline. */
export async function endSession() {
  write(SIGNING_OUT_KEY, "true");
  forgetPlayer();
  await finishSigningOut();
}

export function forgetPlayer() {
  change({ put_away: null });
  setPlayer(null);
}

async function finishSigningOut() {
  if (!read(SIGNING_OUT_KEY)) return;
  try {
    await api("DELETE", "sessions/current");
  } catch (error) {
    if (statusOf(error) !== 401) return;
  }
  write(SIGNING_OUT_KEY, null);
}

function announce() {
  drawHeaderLink();
  session.dispatchEvent(new Event("change"));
}

function drawHeaderLink() {
  const isSignedIn = account() !== null;
  byId("account-link").setAttribute("href", isSignedIn ? "#games" : "#sign-in");
  byId("account-label").textContent = isSignedIn ? "My games" : "Sign in";
}
