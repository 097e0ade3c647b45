// The page's entry point.

import init from "../wasm/noughts.js";
import { start } from "./main.js";

async function load() {
  if (!("Segmenter" in Intl)) await import("./segmenter.js");
  await init({ module_or_path: document.body.dataset.wasm ?? "" });
}

// Not awaited: later screens import from this file once it is bundled, and would wait for it.
load().then(start);
