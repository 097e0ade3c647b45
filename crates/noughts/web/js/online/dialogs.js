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

/** @param {() => Table} table as it is at each drawing */
export function showInvitation(table) {
  const { id, url } = table();
  openShare(url, (share) =>
    invitationView(share, `api/v1/tables/${id}/qr.svg`, JSON.stringify(table())),
  );
}

/** @param {number} round */
export function askToResign(round) {
  ask(RESIGN, "confirm_resign", String(round));
}
