// "My games": the totals, the list, and the look-up by ID.

import { historyView } from "../../wasm/screens.js";
import { ApiError } from "../api.js";
import { Forms } from "../form.js";
import { flush, outbox } from "../outbox.js";
import { navigate, remember } from "../page.js";
import { call } from "../session.js";
import { numberOf } from "../words.js";
import { deleteCommands, pastGame, placeOf } from "./game.js";

/** @import { Screen } from "../page.js" */
/** @import { Player } from "../session.js" */
/** @import { History as GamesPage } from "wire" */

const FILTERS = ["finished", "unfinished"];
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
  const filter = FILTERS.includes(wanted) ? wanted : "";
  /** All the pages so far, as one. @type {GamesPage | undefined} */
  let shown;
  /** @type {Error | undefined} */
  let fault;
  let latest = 0;

  const forms = new Forms("history.title", (forms) => historyView(listing(), forms), left);

  /** As `noughts_view::account::History`. */
  function listing() {
    const { games = [], totals, next } = shown ?? {};
    const counts = totals && [totals.games, totals.wins, totals.losses, totals.draws].map(numberOf);
    const list = { games: games.map(pastGame), has_more: Boolean(next), totals: counts };
    return JSON.stringify({ name: me.name, filter, failure: fault?.message, ...list });
  }

  /**
   * @param {number} count how many games to fetch
   * @param {GamesPage} [before] what to add them to; with none, the list is fetched afresh
   */
  async function show(count, before) {
    const turn = ++latest;
    const page = await fetchGames(filter, count, before?.next ?? null).catch((error) => error);
    if (turn !== latest) return;
    fault = page instanceof Error ? page : undefined;
    if (!fault) shown = { ...page, games: [...(before?.games ?? []), ...page.games] };
    forms.draw();
  }

  /** @type {{count: number, top: number} | undefined} */
  const place = history.state?.place;
  const count = () => shown?.games.length ?? place?.count ?? 0;
  const refresh = () => show(Math.max(count(), PAGE));
  const keepPlace = () => remember({ place: { count: count(), top: scrollY } });
  addEventListener("click", keepPlace, { signal: left, capture: true });
  outbox.addEventListener("saved", refresh, { signal: left });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), {
    signal: left,
  });
  flush();
  refresh().then(() => place && !left.aborted && scrollTo(0, place.top));

  return forms.screen({
    ...deleteCommands(refresh),
    refresh,
    async more() {
      const first = count();
      await show(PAGE, shown);
      document.querySelectorAll(".history li")[first]?.querySelector("a")?.focus();
    },
    look_up: forms.onSubmit(showById),
  });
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
    navigate(placeOf(game));
  } catch (error) {
    if (error instanceof ApiError && error.code === "no_such_game") error.field = "id";
    throw error;
  }
}
