// One game of the history.

import { codeOf } from "../api.js";
import { ask } from "../ask.js";
import { lineupOf, notation } from "../game.js";
import { flush } from "../outbox.js";
import { closeDialog, redirect, toast } from "../page.js";
import { change, profile } from "../profile.js";
import { openReplay, stopOf } from "../replay.js";
import { call } from "../session.js";
import { dateOf, say } from "../words.js";

/** @import { Game as StoredGame } from "wire" */
/** @import { Command, Screen } from "../page.js" */

const DELETE = {
  title: "history.delete_question",
  text: "history.delete_warning",
  no: "history.delete_no",
  yes: "history.delete_yes",
};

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
    redirect(placeOf(game));
    return { commands: {} };
  }
  const stored = pastGame(game);
  const subject = { ...stored, stop: stopOf(game), stored };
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
  return {
    delete_game: (id) => ask(DELETE, "confirm_delete", id),
    async confirm_delete(id) {
      await remove(id).catch((error) => {
        if (codeOf(error) !== "no_such_game") throw error;
      });
      closeDialog();
      await afterwards();
      toast(say("history.deleted"));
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
  if (game === profile.game && !profile.isOver) change("play_again");
}

/**
 * A round in play is seen only at its table, where the computer gives no help.
 * @param {StoredGame} game
 */
function isLive({ table, ending }) {
  return table !== null && ending === null;
}

/** @param {StoredGame} game */
export function placeOf(game) {
  return isLive(game) ? `${location.pathname}?t=${game.table}` : `#game/${game.id}`;
}

/**
 * As `noughts_view::account::PastGame`.
 * @param {StoredGame} game
 */
export function pastGame(game) {
  const { id, opponent, result, started_at } = game;
  return {
    id,
    result,
    is_over: game.ending !== null,
    address: placeOf(game),
    date: dateOf(started_at),
    game: notation(game),
    lineup: lineupOf(game),
    opponent: opponent.kind === "computer" ? "" : (opponent.name ?? ""),
    is_online: opponent.kind === "online",
  };
}
