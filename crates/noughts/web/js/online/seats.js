// Having a seat: by inviting someone, as an account or as a guest.

import { codeOf } from "../api.js";
import { navigate } from "../page.js";
import { profile } from "../profile.js";
import { call, player, playerKnown, setPlayer } from "../session.js";
import { insist } from "./reach.js";

/** @import { Side, Table } from "wire" */
/** @import { Appearance } from "../game.js" */

export async function invite() {
  const [board] = profile.game.split(".");
  const table = await asSomeone(() =>
    call("POST", "tables", { board, player: chosenAppearance("x") }),
  );
  navigate(`?t=${table.id}`, { isNewTable: true });
}

/**
 * A guest whom the server has forgotten simply becomes another.
 * @template Answer
 * @param {() => Promise<Answer>} request
 */
export function asSomeone(request) {
  const isGuest = player()?.guest;
  const attempt = () => beSomeone().then(request);
  return attempt().catch((error) => {
    if (isGuest && codeOf(error) === "signed_out") return attempt();
    throw error;
  });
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
  await insist("POST", "guests");
  const me = await insist("GET", "me");
  setPlayer({ ...me, endsWithBrowser: !me.guest });
}
