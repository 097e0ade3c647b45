// Games to work on, which `noughts analyse` makes and checks.

import { execFileSync } from "node:child_process";
import { BINARY } from "../../e2e/support/server.js";

/** The moves of a whole game between two computers. */
export function playedOut(board, level, game) {
  const moves = [];
  const next = () => {
    const seed = `${game * 1000 + moves.length}`;
    return analysis(board, moves.join(""), "--level", level, "--seed", seed).move;
  };
  for (let move = next(); move; move = next()) moves.push(move);
  return moves;
}

/** The moves that fill a board at random. Its line is as long as its side, so few games end early. */
export function filled(board) {
  const squares = analysis(board, "", "--level", "easy").legal;
  while (true) {
    try {
      const moves = shuffled(squares).join("");
      analysis(board, moves, "--level", "easy");
      return moves;
    } catch (error) {
      if (!String(error.stdout).includes("The game is over")) throw error;
    }
  }
}

export function shuffled(items) {
  const keyed = items.map((item) => [Math.random(), item]);
  return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
}

function analysis(board, moves, ...settings) {
  const command = ["analyse", "--json", "--board", board, ...settings, moves || "-"];
  return JSON.parse(execFileSync(BINARY, command));
}
