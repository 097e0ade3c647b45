// Keeps the name and symbol at a table in step with those in the settings.

import { change, profile } from "../profile.js";
import { player } from "../session.js";
import { readJson, write } from "../storage.js";
import { chosenAppearance } from "./seats.js";

/** @import { Side } from "wire" */
/** @import { Appearance } from "../game.js" */

/** As many as a player can have open. */
const TABLES_KEPT = 200;

/**
 * What has changed in the settings since this device was last at the table. A device that is new
 * to the table changes nothing, so it can't wipe a name that was given on another.
 * @param {string} table
 * @param {Side} seat
 * @returns {Partial<Appearance>}
 */
export function changesSinceLastVisit(table, seat) {
  const key = `noughts.shown.${player()?.id}`;
  const { [table]: last, ...others } = readJson(key) ?? {};
  const now = chosenAppearance(seat);
  const latest = [...Object.entries(others), [table, now]].slice(-TABLES_KEPT);
  write(key, JSON.stringify(Object.fromEntries(latest)));
  return Object.fromEntries(Object.entries(now).filter(([part, it]) => last && last[part] !== it));
}

/**
 * Takes a change made at a table into the settings, for the next game.
 * @param {Partial<Appearance>} changed
 */
export function keepInSettings({ name, symbol }) {
  try {
    if (name !== undefined) change({ name: [profile.side, name] });
    // X and O belong to the seats, which differ from table to table.
    if (symbol && symbol !== "X" && symbol !== "O") change({ symbol: [profile.side, symbol] });
  } catch {
    // Player 2 has that symbol on this device, so it is worn only at the table.
  }
}
