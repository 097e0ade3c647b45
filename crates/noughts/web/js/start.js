// The page's entry point.

import init from "../wasm/noughts.js";
import { start } from "./main.js";

await init({ module_or_path: document.body.dataset.wasm ?? "" });
await start();
