import { el } from "../dom.js";
import { openDialog } from "../page.js";
import { openShare } from "../share.js";

/** @import { Table } from "./seats.js" */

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

export function askToResign() {
  const choices = el(
    "div",
    { class: "controls" },
    el("button", { "data-do": "close_dialog", autofocus: "" }, "Keep playing"),
    el("button", { class: "primary", "data-do": "confirm_resign" }, "Yes, resign"),
  );
  const content = el(
    "div",
    {},
    el("h2", { id: "dialog-title" }, "Resign?"),
    el("section", {}, el("p", {}, "The other player wins this round."), choices),
  );
  openDialog(() => content.innerHTML);
}
