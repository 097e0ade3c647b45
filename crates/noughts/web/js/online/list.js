// The player's open tables, under the game on the home page.

import { tablesView } from "../../wasm/screens.js";
import { otherSide } from "../game.js";
import { toast } from "../page.js";
import { patch } from "../patch.js";
import { call, player } from "../session.js";
import { dateOf, say } from "../words.js";
import { resumeActions } from "./actions.js";

/** @import { Table } from "wire" */

const REFRESH_MS = 15000;
/** The turns that the player has been told of already. @type {Set<string>} */
const announced = new Set();

/** @type {(Table & {active_at: string})[]} */
let tables = [];

/** @param {AbortSignal} left */
export function listTables(left) {
  if (left.aborted) return;
  tables = [];
  resumeActions();
  const refresh = () => document.hidden || fetchList(left);
  const timer = setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh, { signal: left });
  addEventListener("online", refresh, { signal: left });
  addEventListener("translated", drawList, { signal: left });
  left.addEventListener("abort", () => {
    clearInterval(timer);
    document.querySelector(".tables")?.replaceChildren();
  });
  fetchList(left);
}

/** @param {AbortSignal} left */
async function fetchList(left) {
  // Offline, the list stays as it is until the next try.
  const answer = player() && (await call("GET", "tables").catch(() => null));
  const place = document.querySelector(".tables");
  if (!answer || !place || left.aborted) return;
  // A room's table is done with after one round.
  tables = answer.tables.filter((/** @type {Table} */ table) => table.turn || !table.room);
  drawList();

  // On a small phone the list is out of sight.
  const due = tables.filter(needsYou);
  const news = due.find(({ id, version }) => !announced.has(`${id} ${version}`));
  for (const { id, version } of due) announced.add(`${id} ${version}`);
  if (news && place.getBoundingClientRect().top > innerHeight - 90) {
    toast(say("tables.your_turn"), {
      label: say("tables.open"),
      command: "open_table",
      value: news.id,
    });
  }
}

/** @param {Table} table */
function needsYou({ turn, you, takeback }) {
  return turn === you || takeback === otherSide(you);
}

function drawList() {
  const cards = tables.map((table) => ({
    table,
    address: `?t=${table.id}`,
    date: dateOf(table.active_at),
    needs_you: needsYou(table),
  }));
  cards.sort((one, other) => Number(other.needs_you) - Number(one.needs_you));
  const place = document.querySelector(".tables");
  if (place) patch(place, tablesView(JSON.stringify(cards)));
}
