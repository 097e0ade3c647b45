// The dialog that hands over a link.

import { copy } from "./clipboard.js";
import { el } from "./dom.js";
import { byId, openDialog, toast } from "./page.js";

/** @import { Command } from "./page.js" */

/** @type {Record<string, Command>} */
export const shareCommands = {
  async copy_link(url) {
    if (await copy(url)) return toast("Link copied.");
    byId("link").focus();
    toast("The link is selected. Copy it by hand.");
  },
  // Closing the share sheet without choosing is reported as an error, and is none.
  share_link: (url) => navigator.share({ title: "noughts", url }).catch(() => {}),
};

/**
 * @param {string} title
 * @param {string} url
 * @param {HTMLElement[]} extras shown under the link
 */
export function openShare(title, url, ...extras) {
  const buttons = el("div", { class: "controls" });
  buttons.append(
    el(
      "button",
      { class: "primary", "data-do": "copy_link", value: url, autofocus: "" },
      "Copy link",
    ),
  );
  if ("share" in navigator)
    buttons.append(el("button", { "data-do": "share_link", value: url }, "Share…"));
  const link = el("input", {
    id: "link",
    type: "text",
    readonly: "",
    value: url,
    "aria-label": "Link",
  });
  const content = el(
    "div",
    {},
    el("h2", { id: "dialog-title" }, title),
    el("section", {}, ...reachWarning(url), link, buttons, ...extras),
  );
  openDialog(() => content.innerHTML, "share");
}

/** @param {string} url */
function reachWarning(url) {
  const isLoopback = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(
    new URL(url).hostname,
  );
  if (!isLoopback) return [];
  const remedy = [
    "To open it to others on your network, start the server with ",
    el("code", {}, "noughts serve --lan"),
    ".",
  ];
  return [
    el(
      "p",
      { class: "warning" },
      el("strong", {}, "This link works only on this computer. "),
      ...remedy,
    ),
  ];
}
