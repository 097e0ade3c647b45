// Who the server takes this browser to be. It is remembered, so that it is known offline too.

import { api, statusOf } from "./api.js";
import { byId, reroute } from "./page.js";
import { PLAYER_KEY, readJson, watch, write } from "./storage.js";

/** @typedef {{id: string, name: string | null, guest: boolean}} Player */

/** Sends a "change" event when someone signs in or out, here or in another tab. */
export const session = new EventTarget();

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
  announce();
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

drawHeaderLink();
watch(PLAYER_KEY, () => {
  announce();
  reroute();
});

/** Settles once the server has been asked, which is only worth doing if it might know us. */
export const playerKnown =
  document.body.dataset.hasCookie || player() ? checkPlayer() : Promise.resolve();
