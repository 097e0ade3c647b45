// Builds the screens that have no board. Strings always become text, never markup.

import { byId } from "./page.js";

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
