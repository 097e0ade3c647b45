import { ApiError } from "../api.js";
import { insist } from "../online/reach.js";
import { asSomeone } from "../online/seats.js";

/**
 * @param {string} code or the room's id
 * @returns {Promise<import("wire").Room>}
 */
export async function join(code) {
  try {
    const language = document.documentElement.lang;
    return await asSomeone(() => insist("POST", "rooms/join", { code, language }));
  } catch (error) {
    if (error instanceof ApiError && error.code === "no_such_room") error.field = "code";
    throw error;
  }
}
