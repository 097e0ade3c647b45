// Requests to the server's HTTP API. The browser adds the cookie.

import { say } from "./words.js";

/** @import { Problem } from "wire" */

const PATIENCE_MS = 20000;
/** A password waits its turn to be checked, behind as many as a whole school's. */
export const PASSWORD_PATIENCE_MS = 90000;

/** @typedef {"GET" | "POST" | "PUT" | "DELETE"} Method */

export class ApiError extends Error {
  /**
   * @param {string} detail fit to show to the player
   * @param {string} code the API's, or "offline" when there was no answer
   * @param {string} [field] the input that is at fault
   */
  constructor(detail, code, field) {
    super(detail);
    this.code = code;
    this.field = field;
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
  if (!code) throw new ApiError(say("failure.no_answer"), "unavailable");
  const count = Number(response.headers.get("Retry-After"));
  const text = say(`error.${reason ?? code}`, { count }) || say("failure.unexpected");
  throw new ApiError(text, code, field ?? undefined);
}

export function offlineError() {
  return new ApiError(say("failure.offline"), "offline");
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
