// The parts of the page that every screen uses: its main area, the dialog, refusals and toasts.

import { afterBoardDrawn } from "./board.js";
import { patch } from "./patch.js";
import { sound } from "./sound.js";

/**
 * What a control's `data-do` names. It may throw an error to show to the player.
 * @typedef {(value: string, control: HTMLElement) => unknown} Command
 *
 * @typedef {object} Screen
 * @property {Record<string, Command>} commands
 * @property {(byOtherTab?: boolean) => void} draw
 * @property {() => void} [close]
 */

const TOAST_MS = 4000;
const TOAST_WITH_BUTTON_MS = 10000;

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
/** @type {() => string} */
let dialogView;
let toastTimer = 0;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} html */
export function draw(html) {
  patch(byId("screen"), html);
  afterBoardDrawn();
}

/** @param {() => string} view called again whenever the state changes */
export function openDialog(view) {
  dialogView = view;
  byId("dialog-body").replaceChildren();
  patch(byId("dialog-body"), view());
  dialog.showModal();
}

export function drawDialog() {
  if (dialog.open) patch(byId("dialog-body"), dialogView());
}

/**
 * Says, next to the control, why it did nothing. The next drawing wipes the words away.
 * @param {HTMLElement} control
 * @param {unknown} error
 */
export function refuse(control, error) {
  const reason = error instanceof Error ? error.message : String(error);
  const place =
    control.closest("fieldset")?.querySelector(".error") ?? document.querySelector(".note");
  if (place) place.textContent = reason;
  else toast(reason);
  if (control instanceof HTMLInputElement) return;
  sound("error");
  if (!matchMedia("(prefers-reduced-motion)").matches) {
    control.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 250);
  }
}

/**
 * @param {string} text
 * @param {{label: string, command: string}} [offer] a button to go with the text
 */
export function toast(text, offer) {
  const box = document.createElement("div");
  box.append(text);
  if (offer) {
    const button = box.appendChild(document.createElement("button"));
    button.textContent = offer.label;
    button.dataset.do = offer.command;
  }
  dismissToast();
  // An open dialog hides the rest of the page from screen readers too.
  byId(dialog.open ? "dialog-toast" : "toast").append(box);
  toastTimer = setTimeout(dismissToast, offer ? TOAST_WITH_BUTTON_MS : TOAST_MS);
}

export function dismissToast() {
  clearTimeout(toastTimer);
  document.querySelector(".toast > div")?.remove();
}
