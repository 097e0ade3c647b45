import { toast } from "./page.js";
import { say } from "./words.js";

/** @param {string} symbol */
export async function copySymbol(symbol) {
  toast(say((await copy(symbol)) ? "player.copied" : "player.not_copied", { symbol }));
}

/**
 * Says truthfully whether the text was copied.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain-http addresses have no Clipboard API, but they do have the older command.
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    removeEventListener("copy", supply);
    return copied;
  }
}
