// Classic tic-tac-toe for the peers' servers. A side's marks are the bits of one number.

const LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const FULL = 0o777;

/** @typedef {{ x: number, o: number, result: number }} Position */
export const Result = { PLAYING: 0, X_WINS: 1, O_WINS: 2, DRAWN: 3 };

/**
 * Marks a square, and says whether that was legal. It does not check whose turn it is.
 * @param {Position} position
 * @param {"x" | "o"} side
 * @param {number} square
 */
export function mark(position, side, square) {
  const exists = Number.isInteger(square) && square >= 0 && square < 9;
  const isTaken = (position.x | position.o) & (1 << square);
  if (!exists || isTaken || position.result !== Result.PLAYING) return false;
  position[side] |= 1 << square;
  if (LINES.some((line) => (position[side] & line) === line)) {
    position.result = side === "x" ? Result.X_WINS : Result.O_WINS;
  } else if ((position.x | position.o) === FULL) {
    position.result = Result.DRAWN;
  }
  return true;
}
