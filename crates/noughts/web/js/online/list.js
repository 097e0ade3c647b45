// The player's open tables, under the game on the home page.

import { boardName, thumbnail } from "../../wasm/noughts.js";
import { dateOf, el } from "../dom.js";
import { notation, otherSide } from "../game.js";
import { toast } from "../page.js";
import { patch } from "../patch.js";
import { call, player } from "../session.js";
import { resumeActions } from "./actions.js";

/** @import { Table } from "wire" */

const REFRESH_MS = 15000;
/** The turns that the player has been told of already. @type {Set<string>} */
const announced = new Set();

/** @param {AbortSignal} left */
export function listTables(left) {
  if (left.aborted) return;
  resumeActions();
  const refresh = () => document.hidden || drawList(left);
  const timer = setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh, { signal: left });
  addEventListener("online", refresh, { signal: left });
  left.addEventListener("abort", () => {
    clearInterval(timer);
    document.querySelector(".tables")?.replaceChildren();
  });
  drawList(left);
}

/** @param {AbortSignal} left */
async function drawList(left) {
  // Offline, the list stays as it is until the next try.
  const answer = player() && (await call("GET", "tables").catch(() => null));
  const place = document.querySelector(".tables");
  if (!answer || !place || left.aborted) return;
  /** @type {(Table & {active_at: string})[]} */
  const tables = answer.tables;
  const due = tables.filter(needsYou);
  const cards = [...due, ...tables.filter((table) => !needsYou(table))].map(card);
  const list = el(
    "div",
    {},
    el("h2", {}, "Your online games"),
    el("ul", { class: "cards" }, ...cards),
  );
  patch(place, tables.length > 0 ? list.innerHTML : "");

  // On a small phone the list is out of sight.
  const news = due.find(({ id, version }) => !announced.has(`${id} ${version}`));
  for (const { id, version } of due) announced.add(`${id} ${version}`);
  if (news && place.getBoundingClientRect().top > innerHeight - 90) {
    toast("It’s your turn online.", { label: "Open", command: "open_table", value: news.id });
  }
}

/** @param {Table} table */
function needsYou({ turn, you, takeback }) {
  return turn === you || takeback === otherSide(you);
}

/** @param {Table} table */
function stateOf({ status, turn, you, takeback, rematch }) {
  if (status === "waiting") return "Waiting for a friend";
  if (status !== "playing") return rematch[otherSide(you)] ? "Rematch offered" : "Round over";
  if (takeback === otherSide(you)) return "Answer their takeback";
  return turn === you ? "Your turn" : "Their turn";
}

/** @param {Table & {active_at: string}} table */
function card(table) {
  const { players, you, status } = table;
  const { name, symbol } = players[otherSide(you)];
  const against = status === "waiting" ? [] : [" against ", el("bdi", {}, name || symbol)];
  const words = el(
    "span",
    {},
    el("strong", {}, stateOf(table)),
    el("small", {}, boardName(table.board), ...against),
    el("small", {}, dateOf(table.active_at)),
  );
  const link = el("a", { href: `?t=${table.id}`, class: needsYou(table) && "due" }, words);
  const lineup = JSON.stringify({ players, you, computer: null });
  link.insertAdjacentHTML("afterbegin", thumbnail(notation(table), lineup));
  return el("li", {}, link);
}
