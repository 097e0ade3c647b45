// The addresses of the analysis board, and of a game that goes on from one of its positions.

/**
 * @param {string} game in the engine's notation
 * @param {number} [step] how many of its moves are shown, if not all
 * @param {string} [branches] as the analysis board writes them, if it has any
 */
export function analysisAddress(game, step, branches) {
  return ["#analyse", game, step, branches].filter((part) => part !== undefined).join("/");
}

/**
 * The branches, if this is a link to an analysis that has any.
 * @param {string} text
 */
export function branchesIn(text) {
  return text.match(/#analyse\/[\w.-]+\/\d+\/(\d[\w-]*)/i)?.[1];
}

/**
 * @param {string} game
 * @param {string} level
 * @param {...(number | string)} rest how many moves it began with and your side, once it has begun
 */
export function playOnAddress(game, level, ...rest) {
  return [analysisAddress(game), "play", level, ...rest].join("/");
}

/**
 * A link that ends a sentence is often copied with what follows it.
 * @param {string[]} path
 */
export function tidied(path) {
  return path
    .join("/")
    .replace(/%[\da-f]{2}/gi, " ")
    .replace(/[^a-z\d]+$/i, "")
    .split("/");
}

/** @param {string | undefined} text a part of an address */
export function countIn(text) {
  return /^\d{1,9}$/.test(text ?? "") ? Number(text) : undefined;
}
