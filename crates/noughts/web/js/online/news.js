// What has happened at a table that the drawing alone would not get across.

import { otherSide } from "../game.js";
import { note, toast, withdrawDialog } from "../page.js";
import { sound } from "../sound.js";
import { say } from "../words.js";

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
    else note(say("table.too_late"), "advice");
    sound("joined");
  } else if (before.status === "playing" && table.status !== "playing") {
    const hasLost = table.you && table.winner !== table.you;
    sound(!table.winner ? "tie" : hasLost ? "loss" : `${table.winner}_wins`);
  } else if (isSameRound && table.status === "playing") {
    const added = table.moves.length - before.moves.length;
    if (added > 0 && table.moves.at(-1) !== alreadyHeard) sound(otherSide(table.turn));
    if (added < 0) {
      toast(say(added < -1 ? "table.took_back_two_moves" : "table.took_back_one_move"));
    } else if (table.you && before.draw_offer === table.you && !table.draw_offer) {
      toast(say("table.draw_declined"));
    } else if (table.you && before.takeback === table.you && !table.takeback) {
      if (added === 0) toast(say("table.declined"));
      else if (before.turn !== table.you) toast(say("table.played_on"));
    }
  }
}
