// Taking a seat: by inviting someone, or by accepting an invitation.

import { api, statusOf } from "../api.js";
import { device } from "../device.js";
import { navigate } from "../page.js";
import { player, playerKnown, setPlayer } from "../session.js";

/**
 * The fields of the API's table that scripts read. The view reads the rest.
 * @typedef {object} Table
 * @property {string} id
 * @property {string} url
 * @property {number} version
 * @property {number} round
 * @property {string} board
 * @property {string} first
 * @property {string[]} moves
 * @property {"waiting" | "playing" | "won" | "drawn"} status
 * @property {Side | null} turn
 * @property {Side | null} winner
 * @property {Side | null} resigned
 * @property {Side | null} you
 * @property {Side | null} takeback
 * @property {Record<Side, boolean>} rematch
 * @property {Record<Side, boolean>} connected
 * @property {Record<Side, {name: string, symbol: string}>} players
 *
 * @typedef {"x" | "o"} Side
 */

export async function invite() {
  const [board] = device.game.split(".");
  const table = await postAsSomeone("tables", { board, player: profile("x") });
  navigate(`?t=${table.id}`, { isNewTable: true });
}

/** @param {string} id */
export function join(id) {
  return postAsSomeone(`tables/${id}/actions`, { type: "join", player: profile("o") });
}

/**
 * The name and symbol chosen on this device.
 * @param {Side} seat
 */
export function profile(seat) {
  return JSON.parse(device.profile(seat));
}

/**
 * Nobody needs an account to play: a guest is made when first needed.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Table>}
 */
async function postAsSomeone(path, body) {
  await playerKnown();
  if (player()) {
    try {
      return await api("POST", path, body);
    } catch (error) {
      if (statusOf(error) !== 401) throw error;
    }
  }
  await api("POST", "guests");
  setPlayer(await api("GET", "me"));
  return api("POST", path, body);
}
