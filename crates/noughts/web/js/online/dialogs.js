import { ask, el } from "../dom.js";
import { openShare } from "../share.js";

/** @import { Table } from "wire" */

/** @param {Table} table */
export function showInvitation({ id, url, status }) {
  const [title, explanation] =
    status === "waiting"
      ? [
          "Invite a friend",
          "Send the link, or let them scan the code. The first to join plays you.",
        ]
      : ["Link to this table", "Anyone who opens it can watch."];
  const code = el("img", {
    class: "qr",
    src: `api/v1/tables/${id}/qr.svg`,
    alt: "QR code of the link",
  });
  openShare(title, url, code, el("p", { class: "quiet" }, explanation));
}

/** @param {number} round */
export function askToResign(round) {
  const text = "The other player wins this round.";
  const words = { title: "Resign?", text, no: "Keep playing", yes: "Yes, resign" };
  ask(words, "confirm_resign", String(round));
}
