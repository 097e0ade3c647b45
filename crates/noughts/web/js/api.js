// Calls to the server's HTTP API. The browser adds the cookie.

const PATIENCE_MS = 20000;

export class ApiError extends Error {
  /**
   * @param {string} detail fit to show to the player
   * @param {number} status 0 when there was no answer
   * @param {string} [field] the input that is at fault
   */
  constructor(detail, status, field) {
    super(detail);
    this.status = status;
    this.field = field;
  }
}

/**
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} the answer, as the API's description gives it
 */
export async function api(method, path, body) {
  const response = await fetch(`api/v1/${path}`, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new ApiError("The server can’t be reached. Check your connection and try again.", 0);
  });
  if (response.ok) return response.status === 204 ? null : response.json();
  // A proxy in front of the server answers in its own way.
  const problem = await response.json().catch(() => ({}));
  const detail = problem.detail ?? "The server isn’t answering. Try again in a moment.";
  throw new ApiError(detail, response.status, problem.field);
}

/**
 * @param {unknown} error
 * @returns {number} the HTTP status, or 0
 */
export function statusOf(error) {
  return error instanceof ApiError ? error.status : 0;
}

/**
 * A game or a table of the API, as the wasm reads a game.
 * @param {{board: string, first: string, moves: string[]}} game
 */
export function notation({ board, first, moves }) {
  return `${board}.${first}.${moves.join("")}`;
}
