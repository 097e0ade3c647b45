// The wasm that draws every screen and dialog but the first screen.

import init from "../wasm/screens.js";
import { asset } from "./assets.js";
import { listenToDialogKeys } from "./dialog-keys.js";

export { boardsView, hintText, playerView, settingsView } from "../wasm/screens.js";

/** @type {Promise<unknown> | undefined} */
let loading;

export function start() {
  listenToDialogKeys();
  loading ??= init({ module_or_path: asset("screens_bg.wasm") }).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
