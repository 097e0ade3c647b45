// K in a row on a square board, for the peers' servers. The arguments are its width and K.
//
// A position is a row of 16-bit numbers, so that a move changes as little as it can: the result,
// and then X's marks and O's for each 16 squares.

const [WIDTH, K] = process.argv.slice(2, 4).map(Number);
const AREA = WIDTH * WIDTH;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
const [PLAYING, DRAWN] = [0, 3];

export const FIELDS = 1 + 2 * Math.ceil(AREA / 16);

/**
 * Marks a square, and says whether that was legal. It does not check whose turn it is.
 * @param {{ get(field: number): number, set(field: number, value: number): void }} position
 * @param {number} turn how many moves have been made; X makes the even ones
 * @param {number} square
 */
export function mark({ get, set }, turn, square) {
  const field = (side, at) => 1 + (at >> 4) * 2 + side;
  const has = (side, at) => (get(field(side, at)) >> (at & 15)) & 1;
  const exists = Number.isInteger(square) && square >= 0 && square < AREA;
  if (!exists || has(0, square) || has(1, square) || get(0) !== PLAYING) return false;

  const side = turn % 2;
  set(field(side, square), get(field(side, square)) | (1 << (square & 15)));
  const run = (right, down) => {
    for (let steps = 1; ; steps++) {
      const column = (square % WIDTH) + right * steps;
      const row = Math.floor(square / WIDTH) + down * steps;
      const isInside = column >= 0 && column < WIDTH && row >= 0 && row < WIDTH;
      if (!isInside || !has(side, row * WIDTH + column)) return steps - 1;
    }
  };
  if (DIRECTIONS.some(([right, down]) => 1 + run(right, down) + run(-right, -down) >= K)) {
    set(0, 1 + side);
  } else if (turn + 1 === AREA) {
    set(0, DRAWN);
  }
  return true;
}
