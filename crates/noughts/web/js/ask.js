// Dialogs of a few words.

import { messageView } from "../wasm/page.js";
import { openDialog } from "./page.js";
import { say } from "./words.js";

/**
 * Asks before something that can't be undone.
 * @param {{title: string, text: string, no: string, yes: string}} keys of its messages
 * @param {string} command what yes does, which also names the dialog
 */
export function ask({ title, text, no, yes }, command, value = "") {
  openDialog(
    () => messageView(say(title), say(text), say(no), [say(yes), command, value]),
    command,
  );
}

/**
 * Says something that must not be missed.
 * @param {string} title
 * @param {string} text
 */
export function tell(title, text) {
  openDialog(() => messageView(title, text, say("common.ok"), []));
}
