// A move that this page has shown but the server has not confirmed. It is stored, so that even
// after a reload it is either played once or visibly refused.

import { readJson, write } from "../storage.js";

/** @import { Table } from "./seats.js" */

/**
 * @typedef {object} Pending
 * @property {string} square
 * @property {number} round
 * @property {string} after the moves before it
 */

/**
 * @param {Table} table
 * @param {string} square
 * @returns {Pending}
 */
export function pendingMove(table, square) {
  return { square, round: table.round, after: table.moves.join("") };
}

/**
 * @param {Pending} pending
 * @param {Table} table
 */
export function fateOf({ square, round, after }, table) {
  if (table.round !== round) return "refused";
  const upTo = table.moves.indexOf(square);
  if (upTo >= 0 && table.moves.slice(0, upTo).join("") === after) return "played";
  const isStillDue = table.you && table.turn === table.you && table.moves.join("") === after;
  return isStillDue ? "due" : "refused";
}

/**
 * @param {string} tableId
 * @returns {Pending | null}
 */
export function loadPending(tableId) {
  const saved = readJson(`noughts.pending.${tableId}`);
  return typeof saved?.square === "string" ? saved : null;
}

/**
 * @param {string} tableId
 * @param {Pending | null} pending
 */
export function savePending(tableId, pending) {
  write(`noughts.pending.${tableId}`, pending && JSON.stringify(pending));
}
