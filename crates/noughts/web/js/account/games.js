// "My games": the totals, the list, and the look-up by ID.

import { boardName, thumbnail } from "../../wasm/noughts.js";
import { ApiError } from "../api.js";
import { dateOf, el, icon, showSheet } from "../dom.js";
import { lineupOf, notation } from "../game.js";
import { flush, outbox } from "../outbox.js";
import { navigate, reasonFor, remember } from "../page.js";
import { call } from "../session.js";
import { field, form, onSubmit } from "./form.js";
import { addressOf, deleteCommands, isLive, opponentOf } from "./game.js";
import { accountBar } from "./manage.js";

/** @import { Screen } from "../page.js" */
/** @import { Player } from "../session.js" */
/** @import { History as GamesPage, Game as StoredGame } from "wire" */

const FILTERS = { "": "All", finished: "Finished", unfinished: "Unfinished" };
const RESULTS = { win: "Won", loss: "Lost", draw: "Tie", none: "Unfinished" };
const PAGE = 50;
const LARGEST_PAGE = 200;

/**
 * The screen is there at once, so that signing out never waits for the server.
 * @param {Player} me
 * @param {string[]} path the filter
 * @param {AbortSignal} left
 * @returns {Screen}
 */
export function openGames(me, [wanted = ""], left) {
  const filter = Object.hasOwn(FILTERS, wanted) ? wanted : "";
  const totals = el("div");
  const list = el("ol", { class: "cards history" });
  const progress = el("p", { class: "quiet", role: "status" }, "Loading…");
  const more = el("button", { "data-do": "more", hidden: "" }, "Show more");
  const retry = el("button", { "data-do": "refresh", hidden: "" }, "Try again");
  const lookUp = form("look_up", "Show", field("Game ID", { name: "id", autocomplete: "off" }));
  lookUp.className = "inline";
  const bar = accountBar(me, el("a", { class: "button", href: "#account" }, "Account"));
  showSheet("My games", bar, totals, lookUp, filters(filter), list, progress, more, retry);

  /** @type {string | null} */
  let next = null;
  let latest = 0;

  /**
   * @param {number} count how many games to fetch
   * @param {string | null} after where to add to the list; with none, it is fetched afresh
   */
  async function show(count, after) {
    const turn = ++latest;
    const page = await fetchGames(filter, count, after).catch(reasonFor);
    if (left.aborted || turn !== latest) return;
    retry.hidden = typeof page !== "string";
    if (typeof page === "string") return progress.replaceChildren(page);
    totals.replaceChildren(totalsOf(page.totals));
    list.replaceChildren(...(after ? list.children : []), ...page.games.map(card));
    next = page.next;
    more.hidden = !next;
    progress.textContent = list.firstChild ? "" : "No games here yet. They appear as you play.";
  }

  /** @type {{count: number, top: number} | undefined} */
  const place = history.state?.place;
  const refresh = () => show(Math.max(list.childElementCount || place?.count || 0, PAGE), null);
  list.addEventListener("click", () =>
    remember({ place: { count: list.childElementCount, top: scrollY } }),
  );
  outbox.addEventListener("saved", refresh, { signal: left });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), {
    signal: left,
  });
  flush();
  refresh().then(() => place && !left.aborted && scrollTo(0, place.top));

  return {
    commands: {
      ...deleteCommands(refresh),
      refresh,
      async more() {
        const shown = list.childElementCount;
        await show(PAGE, next);
        list.children[shown]?.querySelector("a")?.focus();
      },
      look_up: onSubmit(showById),
    },
  };
}

/**
 * @param {string} status
 * @param {number} count
 * @param {string | null} after
 * @returns {Promise<GamesPage>}
 */
async function fetchGames(status, count, after) {
  const limit = String(Math.min(count, LARGEST_PAGE));
  /** @type {GamesPage} */
  const page = await call(
    "GET",
    `games?${new URLSearchParams({ status, limit, after: after ?? "" })}`,
  );
  if (count <= LARGEST_PAGE || !page.next) return page;
  const rest = await fetchGames(status, count - LARGEST_PAGE, page.next);
  return { ...rest, games: [...page.games, ...rest.games] };
}

/**
 * @param {Record<string, string>} values
 * @returns {Promise<undefined>}
 */
async function showById({ id }) {
  try {
    const game = await call(
      "GET",
      `games/${encodeURIComponent(id.replace(/[^\p{L}\p{N}]/gu, "") || "-")}`,
    );
    navigate(addressOf(game));
  } catch (error) {
    if (error instanceof ApiError && error.code === "no_such_game") error.field = "id";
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
    el("span", {}, `${boardName(game.board)} against `, el("bdi", {}, opponentOf(game))),
    el("small", {}, el("code", {}, game.id), ` · ${dateOf(game.started_at)}`),
  );
  const link = el("a", { href: addressOf(game) }, words);
  link.insertAdjacentHTML("afterbegin", thumbnail(notation(game), JSON.stringify(lineupOf(game))));
  if (isLive(game)) return el("li", {}, link);
  const label = `Delete game ${game.id}`;
  const bin = { class: "round", "data-do": "delete_game", value: game.id, "aria-label": label };
  return el("li", {}, link, el("button", { ...bin, title: "Delete" }, icon("delete_game")));
}
