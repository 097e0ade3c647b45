// Which screen each address shows. Only the game on this device is loaded at first.

import { openPlay } from "./play.js";

/** @import { Screen } from "./page.js" */

/**
 * @param {AbortSignal} left aborted when the visitor goes elsewhere
 * @returns {Screen | Promise<Screen>}
 */
export function openScreen(left) {
  const [name, ...path] = location.hash.slice(1).split("/");
  switch (name) {
    case "replay":
      return import("./replay.js").then((module) => module.openReplayLink(path, left));
    case "sign-in":
    case "sign-up":
    case "account":
    case "games":
    case "game":
      return import("./account/routes.js").then((module) => module.open(name, path, left));
  }
  const table = new URLSearchParams(location.search).get("t");
  if (table) return import("./online/table.js").then((module) => module.openTable(table, left));
  return openPlay(left);
}
