// The keys that work inside a dialog.

import { byId, closeDialog } from "./page.js";
import { onPaletteKey } from "./palette.js";

export function listenToDialogKeys() {
  byId("dialog").addEventListener("keydown", onKey);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (onPaletteKey(event) || event.key !== "Enter" || event.isComposing) return;
  const field = event.target;
  if (!(field instanceof HTMLInputElement) || !field.matches(".player input")) return;
  // What was typed is saved already, unless it was refused.
  if (!field.checkValidity() || byId("dialog").querySelector(".error:not(:empty)")) return;
  event.preventDefault();
  closeDialog();
}
