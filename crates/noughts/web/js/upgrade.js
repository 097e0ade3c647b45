// Turns browser format 1, which kept one score for each board by side, into a profile of format 2.

import { outcomeOf } from "../wasm/page.js";
import { otherSide } from "./game.js";

/**
 * Each score goes to the pairing that was chosen. It throws if the old state is damaged.
 * @param {any} old
 */
export function upgraded({ revision, series, shelf, cleared, players, settings }) {
  const you = settings.computer ? otherSide(settings.computer_side) : "x";
  const lineup = { players, you, computer: settings.computer ? settings.level : null };

  /** @param {any} old */
  function upgradeSeries({ table: { game, earlier }, round_key: key, claim, earlier_wins }) {
    const outcome = outcomeOf(game);
    const [yours, theirs] = [you, otherSide(you)].map((side) => {
      const latest = outcome === side ? [game] : [];
      return { count: earlier[side] + latest.length, boards: [...earlier_wins[side], ...latest] };
    });
    const ties = earlier.draws + Number(outcome === "tie");
    const hasScore = yours.count || theirs.count || ties;
    const tallies = hasScore ? [{ computer: lineup.computer, yours, theirs, ties }] : [];

    const resumes = claim?.resumes;
    const inherited = resumes && !outcome ? (game.split(".")[2].match(/\d+/g)?.length ?? 0) : 0;
    const round = { game, lineup, key, revision, resumes, inherited, was_begun: false };
    return { round, tallies, aside: [], steps: /** @type {object[]} */ ([]) };
  }

  const current = upgradeSeries(series);
  if (cleared) {
    // It is the series before a reset or a restart. After a restart, the score is still there.
    const { round, tallies } = upgradeSeries(cleared);
    const wasReset = Object.values(series.table.earlier).every((count) => count === 0);
    current.steps.push({ round, cleared: wasReset ? tallies[0] : null, is_return: false });
  }
  // The person who faced the computer is Player 1, whichever seat they had.
  const people = you === "x" ? players : { x: across(players.o), o: across(players.x) };
  const others = shelf.map(upgradeSeries);
  return { format: 2, revision, series: current, shelf: others, players: people, settings };
}

/** @param {{name: string, symbol: string}} player */
function across({ name, symbol }) {
  return { name, symbol: { X: "O", O: "X" }[symbol] ?? symbol };
}
