// Everything that this page does at a table, until the server has confirmed or refused it.
//
// Each action names its round and has an id, so sending it again is always safe. It is stored,
// so that it outlasts a reload, and it goes by a plain request, which has an answer of its own.

import { isPassing } from "../api.js";
import { tell } from "../ask.js";
import { courier } from "../courier.js";
import { reasonFor } from "../page.js";
import { newSeed } from "../profile.js";
import { call, player } from "../session.js";
import { keysStartingWith, read, readJson, write } from "../storage.js";
import { say } from "../words.js";

/** @import { Action, Table } from "wire" */

/**
 * @typedef {Action & {round: number, id: string}} Request
 * @typedef {{key: string, table: string, request: Request, at: number}} Entry
 *
 * @typedef {object} Listener
 * @property {string} table
 * @property {(request: Request, table: Table) => void} onConfirmed
 * @property {(request: Request, error: unknown) => void} onRefused
 */

const RETRY_MS = 1000;
/** A connection can die in silence, so the first try is short. A slow network gets longer. */
const PATIENCE_MS = [3000, 6000, 12000, 20000];

/** Oldest first. @type {Entry[]} */
let entries = [];
/** @type {Entry | undefined} */
let inFlight;
/** @type {Listener | undefined} */
let listener;
let failures = 0;
const send = courier(sendAll, RETRY_MS);

/**
 * @param {Listener} next
 * @param {AbortSignal} left
 */
export function watchActions(next, left) {
  listener = next;
  left.addEventListener("abort", () => {
    listener = undefined;
  });
  resumeActions();
}

/** Takes up what an earlier page left unconfirmed. */
export function resumeActions() {
  for (const key of keysStartingWith(prefix())) {
    const { table, request, at, position } = readJson(key) ?? {};
    if (typeof table !== "string" || !request) write(key, null);
    else if (!entries.some((entry) => entry.key === key)) {
      // It may be days old, and the round may have been played on from another device.
      if (request.type === "resign") request.version = position;
      entries.push({ key, table, request, at });
    }
  }
  entries.sort((a, b) => a.at - b.at);
  send();
}

/** @param {string} table */
export function pendingAt(table) {
  return waiting().flatMap((entry) => (entry.table === table ? entry.request : []));
}

/**
 * @param {Action} action
 * @param {number} round
 * @returns {Request}
 */
export function requestFor(action, round) {
  return { ...action, round, id: newSeed().toString(36) };
}

/**
 * @param {string} table
 * @param {Request} request
 * @param {number} position the version of the position that it was made in
 */
export function submit(table, request, position) {
  // A name is sent as it is typed, and only the latest matters.
  const last = waiting().at(-1);
  const isOutdated = request.type === "set_player" && last?.request.type === request.type;
  if (isOutdated && last.table === table && last !== inFlight) settle(last);

  const entry = { table, request, at: Math.max(Date.now(), (last?.at ?? 0) + 1) };
  const key = prefix() + request.id;
  entries.push({ key, ...entry });
  write(key, JSON.stringify({ ...entry, position }));
  send();
}

/**
 * @param {Request} request
 * @param {unknown} error
 */
export function failureOf({ type, square }, error) {
  /** @type {Partial<Record<Action["type"], string>>} */
  const keys = {
    move: "undone.move",
    join: "undone.join",
    resign: "undone.resign",
    leave: "undone.leave",
    set_player: "undone.set_player",
  };
  const reason = reasonFor(error);
  return keys[type] ? say(keys[type], { square: square ?? "", reason }) : reason;
}

async function sendAll() {
  for (inFlight = waiting()[0]; inFlight; inFlight = waiting()[0]) {
    const entry = inFlight;
    const { table, request } = entry;
    const patience = PATIENCE_MS[Math.min(failures, PATIENCE_MS.length - 1)];
    const path = `tables/${encodeURIComponent(table)}/actions`;
    const { answer, error } = await call("POST", path, request, patience).then(
      (answer) => ({ answer, error: undefined }),
      (error) => ({ answer: undefined, error }),
    );
    failures = isPassing(error) ? failures + 1 : 0;
    if (failures > 0) return false;
    const isStillWanted = waiting().includes(entry);
    settle(entry);
    if (error && !isStillWanted) continue;
    if (listener?.table !== table) error && tell(say("undone.title"), failureOf(request, error));
    else if (error) listener.onRefused(request, error);
    else listener.onConfirmed(request, answer);
  }
  return true;
}

/** @param {Entry} settled */
function settle(settled) {
  entries = entries.filter((entry) => entry !== settled);
  write(settled.key, null);
}

/** Nobody's actions are sent for the next person, nor those that another tab has settled. */
function waiting() {
  return entries.filter(({ key }) => key.startsWith(prefix()) && read(key) !== null);
}

function prefix() {
  return `noughts.action.${player()?.id}.`;
}
