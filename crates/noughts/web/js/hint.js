// Shows a hint on the board: its square, the threats that it speaks of, and why.

import { hintText, hintThreats } from "../wasm/screens.js";
import { pointAt, stopPointing } from "./board.js";
import { note } from "./page.js";

/**
 * It lasts until the next drawing.
 * @param {string} game
 * @param {string} hint as the worker gave it
 */
export function drawHint(game, hint) {
  stopPointing();
  pointAt(JSON.parse(hint).square, "hinted");
  const threats = { id: "hinted-threats", innerHTML: hintThreats(game, hint) };
  document.querySelector(".board")?.append(Object.assign(document.createElement("div"), threats));
  note(hintText(hint), "advice");
}
