// The parts of the page that every screen uses: its main area, the dialog, refusals and toasts.

import { failureView } from "../wasm/page.js";
import { afterBoardDrawn, pointAt, stopPointing } from "./board.js";
import { patch } from "./patch.js";
import { sound } from "./sound.js";
import { holdStill } from "./taps.js";
import { say } from "./words.js";

/**
 * What a control's `data-do` names. It may throw an error to show to the player.
 * @typedef {(value: string, control: HTMLElement) => unknown} Command
 *
 * @typedef {object} Screen
 * @property {Record<string, Command>} commands
 * @property {(byOtherTab?: boolean) => void} [draw] called again whenever the device's state changes
 * @property {(event: KeyboardEvent) => void} [onKey]
 */

const TOAST_MS = 4000;
const TOAST_WITH_BUTTON_MS = 10000;

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
/** @type {() => string} */
let dialogView;
let toastTimer = 0;
let isNewScreen = true;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} html
 * @param {{title?: string, keepsNote?: boolean}} [options] the note, and the square that it is
 * about, stay only if asked
 */
export function draw(html, { title, keepsNote } = {}) {
  const screen = byId("screen");
  const hadFocus = screen.contains(document.activeElement);
  // One board turns into the next, but nothing typed on one screen may last into another.
  if (isNewScreen && !screen.querySelector(".stage")) screen.replaceChildren();
  isNewScreen = false;
  if (!keepsNote) {
    stopPointing();
    screen.querySelector(".note")?.replaceChildren();
  }
  patch(screen, html);
  afterBoardDrawn();
  if (hadFocus && !screen.contains(document.activeElement)) focusBoard();
  const wanted = title ? say("title.screen", { screen: title }) : say("title.home");
  if (document.title !== wanted) document.title = wanted;
}

/** The next drawing is of another screen. */
export function leaveScreen() {
  isNewScreen = true;
  closeDialog();
}

export function focusBoard() {
  const tabStop = document.querySelector(".square[tabindex='0']");
  (tabStop instanceof HTMLElement ? tabStop : byId("screen")).focus({ preventScroll: true });
}

/**
 * A language that the link asked for goes along to every other screen.
 * @param {string} url
 */
export function addressOf(url) {
  const address = new URL(url, location.href);
  const language = new URLSearchParams(location.search).get("lang");
  if (language) address.searchParams.set("lang", language);
  return address.href;
}

/**
 * @param {string} url another screen of this page
 * @param {object} [state] for that screen
 */
export function navigate(url, state) {
  history.pushState({ isInside: true, ...state }, "", addressOf(url));
  scrollTo(0, 0);
  dismissToast();
  reroute();
}

/** @param {string} url the screen that takes this one's place in the browser's history */
export function redirect(url) {
  history.replaceState({ isInside: history.state?.isInside }, "", addressOf(url));
  reroute();
}

/** @param {object} state for this screen to find after a reload, or on coming back to it */
export function remember(state) {
  history.replaceState({ ...history.state, ...state }, "");
}

/** Opens the screen of the current address afresh. */
export function reroute() {
  dispatchEvent(new Event("popstate"));
}

/**
 * @param {unknown} error why a screen could not be opened
 * @param {boolean} isSignedIn if so, this may be the only place left to sign out
 */
export function showFailure(error, isSignedIn) {
  draw(failureView(reasonFor(error), location.search ? location.pathname : "#", isSignedIn));
}

/**
 * @param {() => string} view called again whenever the state changes
 * @param {string} [subject] by which `withdrawDialog` and the styles know it
 */
export function openDialog(view, subject = "") {
  dialogView = view;
  dialog.dataset.subject = subject;
  dismissToast();
  byId("dialog-body").replaceChildren();
  patch(byId("dialog-body"), view());
  if (!dialog.open) dialog.showModal();
}

export function closeDialog() {
  dialog.close();
  byId("dialog-body").replaceChildren();
}

/**
 * Closes a dialog that no longer applies, though a finger may be on its way to it.
 * @param {string} subject
 */
export function withdrawDialog(subject) {
  if (!dialog.open || subject !== dialog.dataset.subject) return;
  closeDialog();
  holdStill(document.body);
}

export function drawDialog() {
  if (!dialog.open) return;
  patch(byId("dialog-body"), dialogView());
  // A refusal is wiped away, and the text that was refused goes with it.
  for (const error of dialog.querySelectorAll(".error")) error.replaceChildren();
  for (const input of dialog.querySelectorAll("input[type=text]:not(:focus)")) {
    if (input instanceof HTMLInputElement) input.value = input.defaultValue;
  }
  for (const option of dialog.querySelectorAll("option")) option.selected = option.defaultSelected;
}

/**
 * Says, next to the control, why it did nothing. The next drawing wipes the words away.
 * @param {HTMLElement} control
 * @param {unknown} error
 */
export function refuse(control, error) {
  const reason = reasonFor(error);
  const place = control.closest("fieldset")?.querySelector(".error");
  if (place) place.textContent = reason;
  else note(reason);
  if (control instanceof HTMLInputElement) return;
  if (control.matches(".square[aria-disabled]"))
    pointAt(control.getAttribute("value") ?? "", "refused");
  place?.scrollIntoView({ block: "nearest" });
  sound("error");
  wiggle(
    control,
    [0, -5, 5, -3, 0].map((x) => `translateX(${x}px)`),
    250,
  );
}

/** Points, without words, at the button that comes next. */
export function beckon() {
  const hops = [0, -10, 0, -6, 0].map((y) => `translateY(${y}px)`);
  wiggle(document.querySelector(".controls .primary"), hops, 600);
}

/**
 * @param {Element | null} element
 * @param {string[]} transform
 * @param {number} millis
 */
function wiggle(element, transform, millis) {
  if (!matchMedia("(prefers-reduced-motion)").matches) element?.animate({ transform }, millis);
}

/**
 * Says something under the game's message, until the next drawing.
 * @param {string} text
 * @param {"error" | "advice"} [tone]
 */
export function note(text, tone = "error") {
  const place = document.querySelector(".note");
  if (!place || dialog.open) return toast(text);
  dismissToast();
  const words = document.createElement("span");
  words.className = tone;
  words.textContent = text;
  place.replaceChildren(words);
}

/** @param {unknown} error */
export function reasonFor(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {string} text
 * @param {{label: string, command: string, value?: string}} [offer] a button to go with the text
 */
export function toast(text, offer) {
  const box = document.createElement("div");
  box.append(text);
  if (offer) {
    const button = box.appendChild(document.createElement("button"));
    button.textContent = offer.label;
    button.dataset.do = offer.command;
    button.value = offer.value ?? "";
  }
  dismissToast();
  // An open dialog hides the rest of the page from screen readers too.
  byId(dialog.open ? "dialog-toast" : "toast").append(box);
  toastTimer = setTimeout(dismissToast, offer ? TOAST_WITH_BUTTON_MS : TOAST_MS);
}

/** @param {string} [command] only if the toast offers this */
export function dismissToast(command) {
  const box = document.querySelector(".toast > div");
  if (!box || (command && !box.querySelector(`[data-do=${command}]`))) return;
  clearTimeout(toastTimer);
  if (box.contains(document.activeElement)) focusBoard();
  box.remove();
}
