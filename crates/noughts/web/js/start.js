// The page's entry point. early.js launches it, once it has found the browser fit.

import init from "../wasm/page.js";
import { asset } from "./assets.js";
import { watchDestination } from "./destination.js";
import { loadLanguage } from "./look.js";
import { start } from "./main.js";
import { fetchUpgrade } from "./profile.js";
import { keepToastClear } from "./toast-place.js";

window.launch = async (succeed, fail) => {
  let isDownloaded = false;
  try {
    if (!("Segmenter" in Intl)) await import("./segmenter.js");
    await Promise.all([init({ module_or_path: asset("page_bg.wasm") }), loadLanguage()]);
    await fetchUpgrade();
    isDownloaded = true;
    watchDestination();
    keepToastClear();
    await start();
    succeed();
  } catch (error) {
    console.error(error);
    fail(isDownloaded || error instanceof WebAssembly.CompileError ? "broken" : "download");
  }
};
