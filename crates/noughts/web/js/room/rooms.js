// The ways into a room: by its code, by its link, or by hosting it.

import { doorView, entranceView } from "../../wasm/screens.js";
import { codeOf } from "../api.js";
import { Forms } from "../form.js";
import { reach } from "../online/reach.js";
import { asSomeone } from "../online/seats.js";
import { navigate, redirect } from "../page.js";
import { call, player, playerKnown } from "../session.js";
import { join } from "./join.js";
import { RoomScreen } from "./screen.js";

/** @import { Screen } from "../page.js" */

/**
 * @param {string | null} id of a room, if the address names one
 * @param {AbortSignal} left
 * @returns {Promise<Screen>}
 */
export async function open(id, left) {
  await playerKnown();
  if (!id) return openEntrance(left);
  try {
    if (player() && !history.state?.notice)
      return new RoomScreen(await reach(`rooms/${encodeURIComponent(id)}`, left), left);
  } catch (error) {
    if (codeOf(error) !== "no_such_room") throw error;
  }
  return openDoor(id, left);
}

/** @param {AbortSignal} left */
function openEntrance(left) {
  let recent = "[]";
  const forms = new Forms("header.rooms", (forms) => entranceView(recent, forms), left);
  if (player()) {
    call("GET", "rooms").then(({ rooms }) => {
      recent = JSON.stringify(rooms);
      forms.draw();
    }, console.warn);
  }
  /** @param {{id: string}} room */
  const enter = ({ id }) => void (left.aborted || navigate(`?r=${id}`));
  return forms.screen({
    join_room: forms.onSubmit(async ({ code }) => enter(await join(code))),
    host_room: forms.onSubmit(async ({ board, clock, minutes }) => {
      const wishes = { board, clock: JSON.parse(clock), minutes: Number(minutes) };
      return enter(await asSomeone(() => call("POST", "rooms", wishes)));
    }),
  });
}

/**
 * @param {string} id
 * @param {AbortSignal} left
 */
function openDoor(id, left) {
  const notice = history.state?.notice ?? "room.invited";
  const forms = new Forms("header.rooms", (forms) => doorView(notice, forms), left);
  return forms.screen({
    join_room: forms.onSubmit(async () => {
      await join(id);
      if (!left.aborted) redirect(`?r=${id}`);
    }),
  });
}
