// Which screen each address shows. Only the game on this device is loaded at first.

import { think } from "./computer.js";
import { load, loadScreen } from "./load.js";
import { addressOf, remember } from "./page.js";
import { openPlay } from "./play.js";
import { account, playerKnown } from "./session.js";

/** @import { Screen } from "./page.js" */

const ACCOUNT_SCREENS = ["sign-in", "sign-up", "account", "games", "game"];

/**
 * @param {AbortSignal} left aborted when the visitor goes elsewhere
 * @returns {Screen | Promise<Screen>}
 */
export function openScreen(left) {
  leaveOthersPlace();
  // Not before it is certain, or a link that was just opened could be taken for someone else's.
  playerKnown().then(() => left.aborted || remember({ account: account()?.id }));
  const [name, ...path] = location.hash.slice(1).split("/");
  if (name === "replay") {
    return loadScreen(import("./replay.js")).then((module) => module.openReplayLink(path, left));
  }
  if (["learn", "puzzle", "analyse"].includes(name)) {
    // The first evaluation comes sooner if its worker starts meanwhile. A failure is reported then.
    const waking = name === "analyse" && think("wake", [], left).catch(() => {});
    return load(import("./study-screens.js")).then((it) => it.open(name, path, waking, left));
  }
  if (ACCOUNT_SCREENS.includes(name)) {
    return loadScreen(import("./account/routes.js")).then((module) =>
      module.open(name, path, left),
    );
  }
  const query = new URLSearchParams(location.search);
  const [table, room] = [query.get("t"), name === "rooms" ? null : query.get("r")];
  if (room || name === "rooms") {
    return loadScreen(import("./room/rooms.js")).then((module) => module.open(room, left));
  }
  if (!table) return openPlay(left);
  return loadScreen(import("./online/table.js")).then((module) => module.openTable(table, left));
}

/** An account's tables and replays are not for the next person, even behind the Back button. */
function leaveOthersPlace() {
  const owner = history.state?.account;
  if (owner && owner !== account()?.id) {
    const asksForSignIn = ACCOUNT_SCREENS.includes(location.hash.slice(1).split("/")[0]);
    history.replaceState(
      null,
      "",
      addressOf(location.pathname + (asksForSignIn ? location.hash : "")),
    );
  }
}
