import { invitationView } from "../../wasm/screens.js";
import { ask } from "../ask.js";
import { openShare } from "../share.js";

/** @import { Table } from "wire" */

const RESIGN = {
  title: "table.resign_question",
  text: "table.resign_warning",
  no: "table.keep_playing",
  yes: "table.resign_yes",
};

/** @param {Table} table */
export function showInvitation({ id, url, status }) {
  openShare(url, (share) =>
    invitationView(share, `api/v1/tables/${id}/qr.svg`, status === "waiting"),
  );
}

/** @param {number} round */
export function askToResign(round) {
  ask(RESIGN, "confirm_resign", String(round));
}
