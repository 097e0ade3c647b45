// Screens whose code is fetched when they are wanted.

import { offlineError } from "./api.js";
import { openDialog, remember } from "./page.js";
import { say } from "./words.js";

/** For code that the page needs without being asked. */
export const RETRY_LOAD_MS = 5000;
/** A failure this soon after a reload would only come again after another. */
const JUST_RELOADED_MS = 60000;

/** @param {string} [command] */
export function loadViews(command) {
  return load(startViews(), command);
}

/**
 * On a slow network the player may be on another screen by the time that the dialog can be drawn.
 * @param {(views: typeof import("./views.js")) => string} view
 * @param {string} [command]
 */
export async function loadDialog(view, command) {
  const askedAt = location.href;
  const views = await loadViews(command);
  if (location.href === askedAt) openDialog(() => view(views), command);
}

/**
 * A screen's code, with the wasm that draws it.
 * @template Module
 * @param {Promise<Module>} importing
 * @param {string} [command]
 */
export async function loadScreen(importing, command) {
  const [module] = await load(Promise.all([importing, startViews()]), command);
  return module;
}

async function startViews() {
  const views = await import("./views.js");
  await views.start();
  return views;
}

/**
 * A file that a reachable server didn't send is of an earlier release, and browsers don't ask
 * twice for a module anyway. Either way a reload mends it, and then does what was interrupted.
 * @template Module
 * @param {Promise<Module>} importing
 * @param {string} [command] that needed the code, if it was not a screen
 * @returns {Promise<Module>}
 */
export async function load(importing, command) {
  try {
    return await importing;
  } catch {
    const answer = await fetch("healthz").catch(() => null);
    if (!answer?.ok) throw offlineError();
    if (history.state?.reloadedAt > Date.now() - JUST_RELOADED_MS) {
      throw new Error(say("failure.not_loaded"));
    }
    remember({ reloadedAt: Date.now(), interrupted: command });
    location.reload();
    return new Promise(() => {});
  }
}
