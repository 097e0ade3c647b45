// "My games": the totals, the list, and the look-up by ID.

import { thumbnail } from "../../wasm/noughts.js";
import { ApiError, api, notation, statusOf } from "../api.js";
import { el, showSheet } from "../dom.js";
import { flush } from "../outbox.js";
import { navigate } from "../page.js";
import { account } from "../session.js";
import { field, form, onSubmit } from "./form.js";
import { dateOf, opponentOf } from "./game.js";
import { accountBar, signOut } from "./manage.js";

/** @import { Screen } from "../page.js" */
/** @import { StoredGame } from "./game.js" */

/**
 * @typedef {object} GamesPage
 * @property {StoredGame[]} games
 * @property {string | null} next
 * @property {{games: number, wins: number, losses: number, draws: number}} totals
 */

const FILTERS = { "": "All", finished: "Finished", unfinished: "Unfinished" };
const RESULTS = { win: "Won", loss: "Lost", draw: "Tie", none: "Unfinished" };

/**
 * @param {string[]} path the filter
 * @param {AbortSignal} left
 * @returns {Promise<Screen>}
 */
export async function openGames([wanted = ""], left) {
  const filter = Object.hasOwn(FILTERS, wanted) ? wanted : "";
  const query = new URLSearchParams(filter ? { status: filter } : {});
  const list = el("ol", { class: "cards" });
  const more = el("button", { "data-do": "more" }, "Show more");

  async function loadPage() {
    /** @type {GamesPage} */
    const page = await api("GET", `games?${query}`);
    const cards = page.games.map(card);
    list.append(...cards);
    query.set("after", page.next ?? "");
    more.hidden = !page.next;
    return { totals: page.totals, cards };
  }

  await flush();
  const firstPage = await loadPage().catch((error) => {
    if (statusOf(error) === 401) throw error;
    return /** @type {Error} */ (error);
  });
  left.throwIfAborted();
  const bar = accountBar(account(), el("a", { class: "button", href: "#account" }, "Account"));
  if (firstPage instanceof Error) {
    const retry = el("button", { "data-do": "reload" }, "Try again");
    showSheet(
      "My games",
      bar,
      el("p", { class: "error", role: "alert" }, firstPage.message),
      retry,
    );
    return { commands: { sign_out: signOut } };
  }
  const { totals, cards } = firstPage;
  const lookUp = form("look_up", "Show", field("Game ID", { name: "id", autocomplete: "off" }));
  lookUp.className = "inline";
  showSheet(
    "My games",
    bar,
    totalsOf(totals),
    lookUp,
    filters(filter),
    cards.length > 0
      ? list
      : el("p", { class: "quiet" }, "No games here yet. They appear as you play."),
    more,
  );
  return {
    commands: {
      sign_out: signOut,
      more: async () => (await loadPage()).cards[0]?.querySelector("a")?.focus(),
      look_up: onSubmit(showById),
    },
  };
}

/**
 * @param {Record<string, string>} values
 * @returns {Promise<undefined>}
 */
async function showById({ id }) {
  try {
    const game = await api(
      "GET",
      `games/${encodeURIComponent(id.replace(/[^\p{L}\p{N}]/gu, "") || "-")}`,
    );
    navigate(`#game/${game.id}`);
  } catch (error) {
    if (error instanceof ApiError && statusOf(error) >= 400) error.field = "id";
    throw error;
  }
}

/** @param {GamesPage["totals"]} totals */
function totalsOf({ games, wins, losses, draws }) {
  const counts = Object.entries({ Played: games, Wins: wins, Losses: losses, Ties: draws });
  const items = counts.map(([name, count]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, count.toLocaleString())),
  );
  return el("dl", { class: "totals" }, ...items);
}

/** @param {string} current */
function filters(current) {
  const links = Object.entries(FILTERS).map(([filter, label]) =>
    el(
      "a",
      { class: "button", href: `#games/${filter}`, "aria-current": filter === current && "page" },
      label,
    ),
  );
  return el("nav", { class: "filters", "aria-label": "Filter" }, ...links);
}

/** @param {StoredGame} game */
function card(game) {
  const words = el(
    "span",
    {},
    el("strong", { "data-result": game.result ?? "none" }, RESULTS[game.result ?? "none"]),
    el("span", {}, "against ", el("bdi", {}, opponentOf(game))),
    el("small", {}, el("code", {}, game.id), ` · ${dateOf(game)}`),
  );
  const link = el("a", { href: `#game/${game.id}` }, words);
  link.insertAdjacentHTML("afterbegin", thumbnail(notation(game)));
  return el("li", {}, link);
}
