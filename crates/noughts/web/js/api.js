// Requests to the server's HTTP API. The browser adds the cookie.

import { say } from "./words.js";

/** @import { Problem } from "wire" */

const PATIENCE_MS = 20000;
/** A password waits its turn to be checked, behind as many as a whole school's. */
export const PASSWORD_PATIENCE_MS = 90000;

/** @typedef {"GET" | "POST" | "PUT" | "DELETE"} Method */

export class ApiError extends Error {
  /**
   * @param {string} key of the words for the player
   * @param {string} code the API's, or "offline" when there was no answer
   * @param {string} [field] the input that is at fault
   * @param {number} [count] the seconds to wait
   */
  constructor(key, code, field, count) {
    super();
    this.key = key;
    this.code = code;
    this.field = field;
    this.count = count;
  }

  /** In the language of the moment, which may change while the error is on show. */
  get message() {
    return say(this.key, { count: this.count }) || say("failure.unexpected");
  }
}

/**
 * Screens use `call` in session.js, which knows on whose behalf it asks.
 * @param {Method} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} the answer, as the API's description gives it
 */
export async function request(method, path, body, patience = PATIENCE_MS) {
  const offline = () => {
    throw offlineError();
  };
  const response = await fetch(`api/v1/${path}`, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(patience),
  }).catch(offline);
  if (response.ok) return response.status === 204 ? null : response.json().catch(offline);
  /** @type {Partial<Problem>} */
  const { code, reason, field } = await response.json().catch(() => ({}));
  // A proxy in front of the server answers in its own way.
  if (!code) throw new ApiError("failure.no_answer", "unavailable");
  const count = Number(response.headers.get("Retry-After"));
  throw new ApiError(`error.${reason ?? code}`, code, field ?? undefined, count);
}

export function offlineError() {
  return new ApiError("failure.offline", "offline");
}

/** @param {unknown} error */
export function codeOf(error) {
  return error instanceof ApiError ? error.code : undefined;
}

/**
 * Whether the same request may succeed later.
 * @param {unknown} error
 */
export function isPassing(error) {
  return ["offline", "unavailable", "too_many_requests"].includes(codeOf(error) ?? "");
}
