// The current person's profile: changed only here, saved on each change, and shared between tabs.
// Each profile has a key of its own, and no other is ever read.

import { Profile } from "../wasm/page.js";
import { toast } from "./page.js";
import { patch } from "./patch.js";
import { account, onPlayerChange } from "./session.js";
import { read, readJson, setAside, watch, write } from "./storage.js";
import { say } from "./words.js";

/** Format 1 lay here too, so a tab that still runs it finds out that it is old. */
const ANONYMOUS_KEY = "noughts.device";

/** @type {Profile} */
export let profile;
/** @type {((byOtherTab: boolean) => void)[]} */
const listeners = [];
let key = ANONYMOUS_KEY;
/** The saved text that `profile` agrees with. @type {string | null} */
let known = null;
/** @type {typeof import("./upgrade.js").upgraded | undefined} */
let upgraded;

/** Only a browser that still holds format 1 fetches the code that converts it. */
export async function fetchUpgrade() {
  if (readJson(ANONYMOUS_KEY)?.format === 1) ({ upgraded } = await import("./upgrade.js"));
}

export function startProfile() {
  upgrade();
  open();
  watch(ANONYMOUS_KEY, catchUp);
  onPlayerChange(() => {
    if (key === keyOf(account()?.id)) return;
    const { muted } = profile;
    open();
    // A newcomer to a quiet classroom starts quiet.
    if (muted && known === null) profile.apply('"toggle_mute"', newSeed());
  });
}

/** @param {(typeof listeners)[number]} listener */
export function onProfileChange(listener) {
  listeners.push(listener);
}

/**
 * Applies an action of `noughts_table::profile::Action`, or throws the reason why not.
 * @param {string | object} action
 */
export function change(action) {
  catchUp();
  profile.apply(JSON.stringify(action), newSeed());
  known = profile.save();
  write(key, known);
  for (const listener of listeners) listener(false);
}

/** Code runs several times slower the first time, so a game that nobody sees goes first. */
export function rehearse() {
  const understudy = new Profile(newSeed());
  const stage = document.createElement("div");
  for (const move of ["a1", "a2", "b1", "b2", "c1"]) {
    understudy.apply(JSON.stringify({ move }), newSeed());
    understudy.save();
    patch(stage, understudy.view());
  }
  understudy.free();
}

/** Takes in what another tab has saved. */
export function catchUp() {
  try {
    if (!load()) return;
  } catch (error) {
    // Most likely the other tab runs a newer release, which a reload brings here too.
    location.reload();
    throw error;
  }
  for (const listener of listeners) listener(true);
}

/** @param {string} id a new account, which takes the anonymous profile as its own */
export function handOverTo(id) {
  const saved = read(ANONYMOUS_KEY);
  if (saved === null) return;
  // Removed first, so that there is room for it.
  write(ANONYMOUS_KEY, null);
  write(keyOf(id), saved);
}

export function newSeed() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

/** @param {string} [id] */
function keyOf(id) {
  return id ? `${ANONYMOUS_KEY}.${id}` : ANONYMOUS_KEY;
}

function open() {
  key = keyOf(account()?.id);
  profile = new Profile(newSeed());
  known = null;
  try {
    load();
  } catch {
    setAside(key);
    toast(say("failure.unreadable"));
  }
}

function load() {
  const saved = read(key);
  if (saved === null || saved === known) return false;
  profile.load(saved);
  known = saved;
  return true;
}

function upgrade() {
  const old = readJson(ANONYMOUS_KEY);
  if (!upgraded || old?.format !== 1) return;
  // Format 1 left an account's round on the board when its sign-in was ended elsewhere.
  const id = account()?.id ?? old.series?.claim?.account;
  const next = new Profile(newSeed());
  const blank = next.save();
  try {
    next.load(JSON.stringify(upgraded(old)));
  } catch {
    // It is set aside when it is opened.
    return;
  }
  if (write(keyOf(id), next.save()) && id) write(ANONYMOUS_KEY, blank);
}
