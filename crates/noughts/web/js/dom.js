// Builds the screens that have no board. Strings always become text, never markup.

import { byId, openDialog } from "./page.js";

/** It is slow to make. @type {Intl.DateTimeFormat | undefined} */
let dateFormat;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | false>} attributes those that are false are left out
 * @param {(Node | string)[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

/** @param {string} name one of the icons in the page's sprite */
export function icon(name) {
  const holder = el("template");
  holder.innerHTML = `<svg class="icon" aria-hidden="true"><use href="#icon-${name}"/></svg>`;
  return holder.content;
}

/**
 * Asks before something that can't be undone. The safe answer has the focus.
 * @param {{title: string, text: string, no: string, yes: string}} words
 * @param {string} command what yes does, which also names the dialog
 */
export function ask({ title, text, no, yes }, command, value = "") {
  showMessage(title, text, no, el("button", { class: "primary", "data-do": command, value }, yes));
}

/**
 * Says something that must not be missed.
 * @param {string} title
 * @param {string} text
 */
export function tell(title, text) {
  showMessage(title, text, "OK");
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} dismissal
 * @param {HTMLElement} [offer]
 */
function showMessage(title, text, dismissal, offer) {
  const close = el("button", { "data-do": "close_dialog", autofocus: "" }, dismissal);
  const choices = el("div", { class: "controls" }, close, offer ?? "");
  const content = el(
    "div",
    {},
    el("h2", { id: "dialog-title" }, title),
    el("section", {}, el("p", {}, text), choices),
  );
  openDialog(() => content.innerHTML, offer?.dataset.do);
}

/**
 * Fills the screen with a sheet of text and forms.
 * @param {string} title
 * @param {Node[]} content
 */
export function showSheet(title, ...content) {
  const back = el("a", { href: "#", class: "back" }, "← Back to the game");
  byId("screen").replaceChildren(
    el("div", { class: "sheet" }, back, el("h2", {}, title), ...content),
  );
  document.title = `${title} – noughts`;
}

/** @param {string} moment as the API gives it */
export function dateOf(moment) {
  dateFormat ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return dateFormat.format(new Date(moment));
}
