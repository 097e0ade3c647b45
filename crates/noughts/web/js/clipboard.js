import { toast } from "./page.js";

/** @param {string} symbol */
export async function copySymbol(symbol) {
  toast((await copy(symbol)) ? `Copied ${symbol}` : "This browser wouldn’t copy it.");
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
