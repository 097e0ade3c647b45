// The dialog that hands over a link.

import { copy } from "./clipboard.js";
import { byId, openDialog, toast } from "./page.js";
import { say } from "./words.js";

/** @import { Command } from "./page.js" */

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** @type {Record<string, Command>} */
export const shareCommands = {
  async copy_link(url) {
    if (await copy(url)) return toast(say("share.copied"));
    byId("link").focus();
    toast(say("share.selected"));
  },
  // Closing the share sheet without choosing is reported as an error, and is none.
  share_link: (url) => navigator.share({ title: "noughts", url }).catch(() => {}),
};

/**
 * @param {string} url
 * @param {(share: string) => string} view
 */
export function openShare(url, view) {
  const share = {
    url,
    is_local: isLocal(url),
    has_apps: "share" in navigator,
  };
  openDialog(() => view(JSON.stringify(share)), "share");
}

/**
 * Whether a link leads nowhere from another computer.
 * @param {string} url
 */
export function isLocal(url) {
  return LOOPBACK.test(new URL(url).hostname);
}
