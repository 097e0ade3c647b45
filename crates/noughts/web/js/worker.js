// The other end of computer.js.

import init, * as searches from "../wasm/search.js";

/** @typedef {Omit<typeof searches, "default" | "initSync">} Searches */

/** @param {MessageEvent<{wasm: string, name: keyof Searches, args: unknown[]}>} event */
self.onmessage = ({ data }) => {
  init({ module_or_path: data.wasm })
    .then(() => postMessage(Reflect.apply(searches[data.name], null, data.args)))
    .catch(reportError);
};
