// The wasm that draws a table and predicts its next state. Only a table's screen needs it.

import init from "../../wasm/online.js";

export {
  appearanceView,
  checkRequest,
  expectedTable,
  readPlayer,
  visitView,
} from "../../wasm/online.js";

export function loadRules() {
  return init({
    module_or_path: document.body.dataset.wasm?.replace("noughts_bg", "online_bg") ?? "",
  });
}
