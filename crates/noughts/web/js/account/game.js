// One game of the history.

import { levelName } from "../../wasm/noughts.js";
import { codeOf } from "../api.js";
import { ask, dateOf } from "../dom.js";
import { lineupOf, notation } from "../game.js";
import { flush } from "../outbox.js";
import { closeDialog, redirect, toast } from "../page.js";
import { change, profile } from "../profile.js";
import { openReplay } from "../replay.js";
import { call } from "../session.js";

/** @import { Game as StoredGame } from "wire" */
/** @import { Command, Screen } from "../page.js" */

/**
 * @param {string[]} path the ID and the step
 * @param {AbortSignal} left
 * @returns {Promise<Screen>}
 */
export async function openGame([id, step], left) {
  /** @type {StoredGame} */
  const game = await call("GET", `games/${id}`);
  left.throwIfAborted();
  if (isLive(game)) {
    redirect(addressOf(game));
    return { commands: {} };
  }
  const lineup = lineupOf(game);
  const { symbol } = lineup.players[game.you];
  const title = `${game.id} · ${dateOf(game.started_at)}\nYou (${symbol}) against ${opponentOf(game)}`;
  const subject = {
    game: notation(game),
    address: addressOf(game),
    resigned: game.resigned ?? undefined,
    lineup,
    stored: { id: game.id, title },
  };
  const screen = openReplay(subject, step, left);
  const deleting = deleteCommands(() => redirect("#games"));
  /** @type {Command} */
  const askToDelete = (_, control) => deleting.delete_game(game.id, control);
  return { ...screen, commands: { ...screen.commands, ...deleting, delete_game: askToDelete } };
}

/**
 * @param {() => unknown} afterwards
 * @returns {Record<string, Command>}
 */
export function deleteCommands(afterwards) {
  const text = "It leaves your history and your totals for good.";
  const words = { title: "Delete this game?", text, no: "Keep it", yes: "Yes, delete" };
  return {
    delete_game: (id) => ask(words, "confirm_delete", id),
    async confirm_delete(id) {
      await remove(id).catch((error) => {
        if (codeOf(error) !== "no_such_game") throw error;
      });
      closeDialog();
      await afterwards();
      toast("Game deleted.");
    },
  };
}

/**
 * A later save would bring the game back, so none is left waiting and it leaves the board too.
 * @param {string} id
 */
async function remove(id) {
  await flush();
  const game = notation(await call("GET", `games/${id}`));
  await call("DELETE", `games/${id}`);
  if (game === profile.game && !profile.ending) change("play_again");
}

/**
 * A round in play is seen only at its table, where the computer gives no help.
 * @param {StoredGame} game
 */
export function isLive({ table, result }) {
  return table !== null && result === null;
}

/** @param {StoredGame} game */
export function addressOf(game) {
  return isLive(game) ? `${location.pathname}?t=${game.table}` : `#game/${game.id}`;
}

/** @param {StoredGame} game */
export function opponentOf({ opponent, board }) {
  if (opponent.kind === "computer") return `Computer (${levelName(opponent.level, board)})`;
  const { kind, name } = opponent;
  return kind === "online" ? `${name || "a friend"} (online)` : name || "Player 2";
}
