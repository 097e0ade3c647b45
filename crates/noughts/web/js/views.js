// The wasm, words and styles of every screen and dialog but the first screen.

import init from "../wasm/screens.js";
import { asset } from "./assets.js";
import { listenToDialogKeys } from "./dialog-keys.js";
import { fetchLaterMessages } from "./words.js";

export { boardsView, playerView, settingsView } from "../wasm/screens.js";
export { drawHint } from "./hint.js";

/** @type {Promise<unknown> | undefined} */
let loading;

export function start() {
  loading ??= Promise.all([
    init({ module_or_path: asset("screens_bg.wasm") }),
    fetchLaterMessages(),
    fetchStyles("screens.css"),
  ]).then(listenToDialogKeys, (error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @param {string} file */
export function fetchStyles(file) {
  return new Promise((onload, onerror) => {
    const sheet = { rel: "stylesheet", href: asset(file), onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), sheet));
  });
}
