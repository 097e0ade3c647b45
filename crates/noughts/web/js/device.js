// The state of this device: changed only here, saved on each change, and shared between tabs.

import { Device } from "../wasm/noughts.js";
import { toast } from "./page.js";
import { read, setAside, watch, write } from "./storage.js";

const KEY = "noughts.device";

/** @type {Device} */
export let device;
/** @type {(byOtherTab: boolean) => void} */
let onChange;
/** The saved text that `device` agrees with. @type {string | null} */
let known = null;

/** @param {typeof onChange} listener */
export function startDevice(listener) {
  device = new Device(newSeed());
  onChange = listener;
  try {
    load();
  } catch {
    setAside(KEY);
    toast("Your saved game couldn’t be read. It has been set aside.");
  }
  watch(KEY, catchUp);
}

/**
 * Applies an action of `noughts_table::device::Action`, or throws the reason why not.
 * @param {string | object} action
 */
export function change(action) {
  catchUp();
  device.apply(JSON.stringify(action), newSeed());
  known = device.save();
  write(KEY, known);
  onChange(false);
}

/** Takes in what another tab has saved, and says whether there was anything. */
export function catchUp() {
  try {
    if (!load()) return false;
  } catch (error) {
    // Most likely the other tab runs a newer release, which a reload brings here too.
    location.reload();
    throw error;
  }
  onChange(true);
  return true;
}

export function newSeed() {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

function load() {
  const saved = read(KEY);
  if (saved === null || saved === known) return false;
  device.load(saved);
  known = saved;
  return true;
}
