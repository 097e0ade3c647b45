// The player's open tables, under the game on the home page.

import { thumbnail } from "../../wasm/noughts.js";
import { api, notation } from "../api.js";
import { el } from "../dom.js";
import { toast } from "../page.js";
import { patch } from "../patch.js";
import { player } from "../session.js";

/** @import { Table } from "./seats.js" */

const REFRESH_MS = 15000;
/** The turns that the player has been told of already. @type {Set<string>} */
const announced = new Set();

/** @param {AbortSignal} left */
export function listTables(left) {
  if (left.aborted) return;
  const refresh = () => document.hidden || drawList(left);
  const timer = setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh, { signal: left });
  left.addEventListener("abort", () => {
    clearInterval(timer);
    document.querySelector(".tables")?.replaceChildren();
  });
  drawList(left);
}

/** @param {AbortSignal} left */
async function drawList(left) {
  // Offline, the list stays as it is until the next try.
  const answer = player() && (await api("GET", "tables").catch(() => null));
  const place = document.querySelector(".tables");
  if (!answer || !place || left.aborted) return;
  /** @type {Table[]} */
  const tables = answer.tables;
  const due = tables.filter(isYourTurn);
  const cards = [...due, ...tables.filter((table) => !isYourTurn(table))].map(card);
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
function isYourTurn(table) {
  return table.turn === table.you;
}

/** @param {Table} table */
function card(table) {
  const other = table.you === "x" ? "o" : "x";
  const { name, symbol } = table.players[other];
  const ended = table.rematch[other] ? "Rematch offered" : "Round over";
  const state = {
    waiting: "Waiting for a friend",
    playing: isYourTurn(table) ? "Your turn" : "Their turn",
    won: ended,
    drawn: ended,
  }[table.status];
  const against =
    table.status === "waiting"
      ? ["Nobody has joined yet"]
      : ["against ", el("bdi", {}, name || symbol)];
  const words = el("span", {}, el("strong", {}, state), el("small", {}, ...against));
  const link = el("a", { href: `?t=${table.id}`, class: isYourTurn(table) && "due" }, words);
  link.insertAdjacentHTML("afterbegin", thumbnail(notation(table)));
  return el("li", {}, link);
}
