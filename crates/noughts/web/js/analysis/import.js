// Takes a game in: typed, pasted, chosen as a file or dropped on the page.

import { checkFileSize, encodingOf } from "../../wasm/study.js";
import { byId, openDialog, refuse, toast } from "../page.js";
import { say } from "../words.js";
import { analysisAddress, branchesIn } from "./addresses.js";

/** @import { AnalysisBoard } from "../../wasm/study.js" */
/** @import { Command } from "../page.js" */

/** A text box with much more than this in it would stall the page. */
const LONGEST_SHOWN = 50000;

/**
 * @param {AnalysisBoard} board
 * @param {(address: string) => void} open
 * @param {AbortSignal} left
 * @returns {Record<string, Command>}
 */
export function startImports(board, open, left) {
  /** @param {string} name */
  const field = (name) =>
    /** @type {HTMLInputElement | null} */ (document.querySelector(`dialog[open] [name=${name}]`));
  const showImport = () => openDialog(() => board.importView(), "show_import");
  /** @param {string} text */
  function read(text) {
    const found = board.read(text, field("board")?.value || undefined);
    const branches = found.branches ?? branchesIn(text);
    open(analysisAddress(found.game, branches ? found.length : undefined, branches));
    if (found.omission) toast(found.omission);
  }

  /**
   * What can't be read is shown in the dialog with the reason, to be mended or given its board.
   * @param {string | File} source
   */
  async function take(source) {
    let text = "";
    try {
      text = typeof source === "string" ? source : await textOf(source);
      if (!left.aborted) read(text);
    } catch (error) {
      if (left.aborted) return;
      if (!field("text")) showImport();
      const box = field("text");
      if (box) box.value = text.length > LONGEST_SHOWN ? "" : text;
      refuse(byId("import-text"), error);
    }
  }

  /** @param {ClipboardEvent} event */
  function onPaste({ target, clipboardData }) {
    const isTyping = target instanceof Element && target.closest("textarea, dialog input");
    const source = clipboardData?.getData("text/plain") || clipboardData?.files[0];
    if (source && !isTyping) take(source);
  }

  /** @param {DragEvent} event */
  function onDrop(event) {
    event.preventDefault();
    const source = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text/plain");
    if (source) take(source);
  }

  document.addEventListener("paste", onPaste, { signal: left });
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal: left });
  document.addEventListener("drop", onDrop, { signal: left });
  return {
    show_import: showImport,
    import_text: () => read(field("text")?.value ?? ""),
    async import_file(_, input) {
      if (!(input instanceof HTMLInputElement) || !input.files?.[0]) return;
      await take(input.files[0]);
      // The same file may be chosen again, once it is mended.
      input.value = "";
    },
  };
}

/** @param {File} file */
async function textOf(file) {
  checkFileSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(say("format.unreadable_file"));
  });
  try {
    return new TextDecoder(encodingOf(new Uint8Array(bytes))).decode(bytes);
  } catch {
    // The file names an encoding that does not exist, and its moves are plain letters anyway.
    return new TextDecoder().decode(bytes);
  }
}
