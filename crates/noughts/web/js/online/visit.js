// A table as this page knows it: what the server has confirmed, and what is still on its way.
// The server is the referee. This page runs the same rules only to draw and refuse early.

import { checkRequest, expectedTable, visitView } from "../../wasm/screens.js";
import { readJson, write } from "../storage.js";
import { pendingAt, requestFor, submit } from "./actions.js";

/** @import { Request } from "./actions.js" */
/** @import { Action, Table } from "wire" */

/** These mean what they do only in the position that was on the screen. */
const POSITIONAL = [
  "move",
  "ask_takeback",
  "accept_takeback",
  "decline_takeback",
  "offer_draw",
  "accept_draw",
  "decline_draw",
  "abandon",
  "leave",
];

export class Visit {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.#takeOverFormat1Move();
  }

  get pending() {
    return pendingAt(this.table.id).filter((request) => this.#isReadable(request));
  }

  /**
   * @param {Action} [action] one more, which has not been asked for
   * @returns {Table} as it will be if the server accepts everything
   */
  expected(action) {
    const pending = action ? [...this.pending, requestFor(action, this.table.round)] : this.pending;
    return { ...this.table, ...JSON.parse(expectedTable(this.#json(pending))) };
  }

  /**
   * Sends the action, or throws the reason why the server would refuse it.
   * @param {Action} action
   */
  act(action, round = this.table.round) {
    const position = this.expected().position_version;
    const version = POSITIONAL.includes(action.type) ? position : undefined;
    const request = requestFor({ ...action, version }, round);
    checkRequest(this.#json(this.pending), JSON.stringify(request));
    submit(this.table.id, request, position);
  }

  /** @param {{link: "good" | "slow" | "lost", may_abandon: boolean, banner?: object}} more */
  view(more) {
    return visitView(this.#json(this.pending, more));
  }

  /** @param {Request[]} pending */
  #json(pending, more = { link: "good" }) {
    return JSON.stringify({ table: this.table, connected: this.table.connected, pending, ...more });
  }

  /**
   * One that was damaged in storage is left to the server to refuse.
   * @param {Request} request
   */
  #isReadable(request) {
    try {
      return Boolean(expectedTable(this.#json([request])));
    } catch {
      return false;
    }
  }

  /** Browser format 1 kept an unconfirmed move with the moves before it. */
  #takeOverFormat1Move() {
    const { id, version, round, moves, you, turn } = this.table;
    const key = `noughts.pending.${id}`;
    const saved = readJson(key);
    if (!saved || !you) return;
    write(key, null);
    if (saved.round !== round || saved.after !== moves.join("") || turn !== you) return;
    submit(id, requestFor({ type: "move", square: saved.square, version }, round), version);
  }
}
