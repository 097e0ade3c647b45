// The wasm of the dialogs, replays, accounts, tables and rooms.

import init from "../wasm/screens.js";
import { asset } from "./assets.js";
import { listenToDialogKeys } from "./dialog-keys.js";
import { fetchOnce, fetchWordsAndStyles } from "./later.js";
import { retryQrCodes } from "./qr.js";

export { boardsView, playerView, settingsView } from "../wasm/screens.js";
export { drawHint } from "./hint.js";

export const start = fetchOnce(async () => {
  await Promise.all([init({ module_or_path: asset("screens_bg.wasm") }), fetchWordsAndStyles()]);
  listenToDialogKeys();
  retryQrCodes();
});
