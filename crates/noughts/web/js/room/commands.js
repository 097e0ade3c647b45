// What a host or a member can ask of their room.

import { memberView, roomLinkView } from "../../wasm/screens.js";
import { codeOf } from "../api.js";
import { ask } from "../ask.js";
import { insist } from "../online/reach.js";
import { closeDialog, navigate, openDialog, redirect } from "../page.js";
import { endSession } from "../session.js";
import { openShare, shareCommands } from "../share.js";
import { join } from "./join.js";

/** @import { RoomAction } from "wire" */
/** @import { Command } from "../page.js" */
/** @import { Stay } from "./stay.js" */

const FINISH = {
  title: "room.finish_question",
  text: "room.finish_warning",
  no: "room.not_now",
  yes: "room.finish",
};
const RESTART = {
  title: "room.restart_question",
  text: "room.restart_warning",
  no: "room.not_now",
  yes: "room.restart",
};
const LEAVE = {
  title: "room.leave_question",
  text: "room.leave_warning",
  no: "room.not_now",
  yes: "table.leave",
};
const HAND_OVER = { ...LEAVE, title: "room.hand_over_question", yes: "room.hand_over" };

/**
 * @param {Stay} stay
 * @returns {Record<string, Command>}
 */
export function roomCommands(stay) {
  const { id, url } = stay.room;
  /** @param {RoomAction} action */
  const act = async (action) => stay.confirm(await insist("POST", `rooms/${id}/actions`, action));
  /** @param {RoomAction} action */
  const actAndClose = (action) => act(action).then(closeDialog);

  /** @param {{hand_over?: boolean}} [options] */
  async function leave(options) {
    stay.isLeaving = true;
    try {
      await insist("POST", `rooms/${id}/actions`, { type: "leave", ...options });
    } catch (error) {
      // An earlier try got through.
      if (codeOf(error) === "no_such_room") return;
      stay.isLeaving = false;
      throw error;
    }
  }

  return {
    ...shareCommands,
    start: () => act({ type: "start" }),
    pause: () => act({ type: "pause" }),
    resume: () => act({ type: "resume" }),
    finish: () => ask(FINISH, "confirm_finish"),
    confirm_finish: () => actAndClose({ type: "finish" }),
    restart: () => ask(RESTART, "confirm_restart"),
    confirm_restart: () => actAndClose({ type: "restart" }),
    show_link: () => openShare(url, roomLinkView),
    toggle_lock: () => act({ type: stay.room.locked ? "unlock" : "lock" }),
    toggle_names: () => act({ type: "allow", typed_names: !stay.room.typed_names }),
    toggle_bots: () => act({ type: "allow", bots: !stay.room.bots }),
    toggle_playing: () =>
      stay.room.you ? act({ type: "leave" }) : join(id).then((room) => stay.confirm(room)),

    show_member: (member) => {
      openDialog(() => memberView(stay.json(), JSON.stringify(member)));
    },
    rename: (_, form) =>
      actAndClose({
        type: "rename",
        member: form.dataset.for,
        name: form.querySelector("input")?.value,
      }),
    remove: (member) => actAndClose({ type: "remove", member }),

    leave_room: () => ask(LEAVE, "confirm_leave"),
    confirm_leave: () => leave().then(() => navigate("./")),
    hand_over: () => ask(HAND_OVER, "confirm_hand_over"),
    async confirm_hand_over() {
      await leave({ hand_over: true });
      // Even a guest has a history, which an account that they make would take along.
      endSession();
      redirect(`?r=${id}`);
    },
  };
}
