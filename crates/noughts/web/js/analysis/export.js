// Hands the analysis out as a link or as SGF, its line as moves, and its position as a picture.

import { copy } from "../clipboard.js";
import { byId, openDialog, toast } from "../page.js";
import { isLocal } from "../share.js";
import { say } from "../words.js";

/** @import { AnalysisBoard } from "../../wasm/study.js" */
/** @import { Command } from "../page.js" */

/** A browser may still be reading a download well after the click. */
const KEEP_DOWNLOAD_MS = 60000;

/**
 * @param {AnalysisBoard} board
 * @param {() => string} address
 * @returns {Record<string, Command>}
 */
export function exportCommands(board, address) {
  const picture = () => pngOf(board.poster());
  return {
    show_export() {
      const url = new URL(location.pathname + address(), location.href);
      const outlets = JSON.stringify({
        // The exported file's address means nothing to anybody else.
        link: document.body.dataset.hasServer ? url.href : null,
        is_local: isLocal(url.href),
        // Plain-http addresses can copy only text.
        copies_pictures: Boolean(navigator.clipboard && window.ClipboardItem),
      });
      openDialog(() => board.exportView(outlets), "show_export");
    },
    async copy_text(id) {
      const field = /** @type {HTMLInputElement} */ (byId(id));
      if (await copy(field.value)) return toast(say("analysis.copied"));
      field.focus();
      field.select();
      toast(say("analysis.selected"));
    },
    download_sgf: () => download(new Blob([board.sgf()]), "noughts.sgf"),
    download_picture: async () => download(await picture(), "noughts.png"),
    async copy_picture() {
      // Safari allows the write only during the click, so it is given the picture as a promise.
      const writing = navigator.clipboard.write([new ClipboardItem({ "image/png": picture() })]);
      const key = await writing.then(
        () => "analysis.copied",
        () => "analysis.picture_not_copied",
      );
      toast(say(key));
    },
  };
}

/**
 * The page's security policy allows an image from a `data:` address, and not from a `blob:`.
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
async function pngOf(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error(say("analysis.no_picture"))))),
  );
}

/**
 * @param {Blob} contents
 * @param {string} name
 */
function download(contents, name) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}
