// Having a seat: by inviting someone, as an account or as a guest.

import { codeOf } from "../api.js";
import { navigate } from "../page.js";
import { profile } from "../profile.js";
import { call, player, playerKnown, setPlayer } from "../session.js";

/** @import { Side, Table } from "wire" */
/** @import { Appearance } from "../game.js" */

export async function invite() {
  const create = async () => {
    await beSomeone();
    const [board] = profile.game.split(".");
    return call("POST", "tables", { board, player: chosenAppearance("x") });
  };
  // A guest whom the server has forgotten simply becomes another.
  const isGuest = player()?.guest;
  const table = await create().catch((error) => {
    if (isGuest && codeOf(error) === "signed_out") return create();
    throw error;
  });
  navigate(`?t=${table.id}`, { isNewTable: true });
}

/**
 * The name and symbol chosen on this device.
 * @param {Side} seat
 * @returns {Appearance}
 */
export function chosenAppearance(seat) {
  return JSON.parse(profile.playerAt(seat));
}

/** Nobody needs an account to play: a guest is made when first needed. */
export async function beSomeone() {
  await playerKnown();
  if (player()) return;
  await call("POST", "guests");
  const me = await call("GET", "me");
  setPlayer({ ...me, endsWithBrowser: !me.guest });
}
