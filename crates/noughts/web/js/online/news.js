// What has happened at a table that the drawing alone would not get across.

import { note, toast, withdrawDialog } from "../page.js";
import { sound } from "../sound.js";

/** @import { Table } from "wire" */

/**
 * @param {Table} before
 * @param {Table} table
 * @param {string} [alreadyHeard] this page's own move
 */
export function announceChanges(before, table, alreadyHeard) {
  const isSameRound = before.round === table.round;
  if (!isSameRound || table.status !== "playing") withdrawDialog("confirm_resign");
  if (before.status === "waiting" && table.status !== "waiting") {
    if (table.you) withdrawDialog("share");
    else note("Someone else joined first. You can still watch.", "advice");
    sound("move");
  } else if (before.status === "playing" && table.status !== "playing") {
    const hasLost = table.you && table.winner !== table.you;
    sound(!table.winner ? "tie" : hasLost ? "loss" : "win");
  } else if (isSameRound && table.status === "playing") {
    const added = table.moves.length - before.moves.length;
    if (added > 0 && table.moves.at(-1) !== alreadyHeard) sound("move");
    if (added < 0) toast(added < -1 ? "Two moves were taken back." : "One move was taken back.");
    else if (table.you && before.takeback === table.you && !table.takeback) {
      if (added === 0) toast("The takeback was declined.");
      else if (before.turn !== table.you) toast("They played on, so your move stands.");
    }
  }
}
