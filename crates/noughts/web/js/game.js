// Games and tables of the API, in the forms that the wasm reads.

/** @import { Opponent, Player, Side } from "wire" */

/**
 * @typedef {Player} Appearance
 * @typedef {{players: Record<Side, Appearance>, you: Side, computer: string | null}} Lineup
 */

/** @param {{board: string, first: string, moves: string[]}} game */
export function notation({ board, first, moves }) {
  return `${board}.${first}.${moves.join("")}`;
}

/**
 * @param {{players: Lineup["players"] | null, you: Side, opponent: Opponent}} game
 * @returns {Lineup}
 */
export function lineupOf({ players, you, opponent }) {
  // Programs may save a game with only its opponent's name, and at any length.
  const isComputer = opponent.kind === "computer";
  const name = isComputer ? "" : [...(opponent.name ?? "")].slice(0, 24).join("");
  const plain = { x: { name: "", symbol: "X" }, o: { name: "", symbol: "O" } };
  plain[otherSide(you)].name = name;
  return { players: players ?? plain, you, computer: isComputer ? opponent.level : null };
}

/**
 * @param {Side | null} side
 * @returns {Side}
 */
export function otherSide(side) {
  return side === "x" ? "o" : "x";
}
