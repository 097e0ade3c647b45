// One game of the history.

import { api, notation } from "../api.js";
import { navigate } from "../page.js";
import { openReplay, resumeHere } from "../replay.js";

/**
 * @typedef {object} StoredGame
 * @property {string} id
 * @property {string} board
 * @property {string} first
 * @property {string[]} moves
 * @property {"x" | "o"} you
 * @property {{kind: "device" | "online", name: string} | {kind: "computer", level: string}} opponent
 * @property {"win" | "loss" | "draw" | null} result
 * @property {string | null} resigned
 * @property {string} started_at
 * @property {string | null} table
 */

/**
 * @param {string[]} path the ID and the step
 * @param {AbortSignal} left
 */
export async function openGame([id, step], left) {
  /** @type {StoredGame} */
  const stored = await api("GET", `games/${id}`);
  left.throwIfAborted();
  const { opponent, table } = stored;
  const game = notation(stored);

  function resume() {
    if (table) return navigate(`?t=${table}`);
    const otherSide = stored.you === "x" ? "o" : "x";
    resumeHere(game, opponent.kind === "computer" ? [otherSide, opponent.level] : null, stored.id);
  }

  const subject = {
    game,
    title: `${stored.id} · ${dateOf(stored)}\nYou (${stored.you.toUpperCase()}) against ${opponentOf(stored)}`,
    address: `#game/${stored.id}`,
    resigned: stored.resigned ?? undefined,
    isLive: table !== null && stored.result === null,
    resume,
  };
  return openReplay(subject, step, left);
}

/** @param {StoredGame} stored */
export function opponentOf({ opponent }) {
  if (opponent.kind === "computer") return `Computer (${opponent.level})`;
  return opponent.kind === "online"
    ? `${opponent.name || "a friend"} (online)`
    : opponent.name || "Player 2";
}

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {StoredGame} stored */
export function dateOf(stored) {
  return dateFormat.format(new Date(stored.started_at));
}
