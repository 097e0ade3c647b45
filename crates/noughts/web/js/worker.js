// The other end of computer.js.

import init, { choose, hint, review, squareValues } from "../wasm/search.js";

const searches = { choose, hint, review, squareValues };
/** @typedef {typeof searches} Searches */

/** @param {MessageEvent<{wasm: string, name: keyof Searches, args: unknown[]}>} event */
self.onmessage = ({ data }) => {
  init({ module_or_path: data.wasm })
    .then(() => postMessage(Reflect.apply(searches[data.name], null, data.args)))
    .catch(reportError);
};
