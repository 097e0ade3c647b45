// The dialogs of the game on this device: its settings, its players and its boards.

import { loadDialog } from "./load.js";
import { look } from "./look.js";
import { closeDialog } from "./page.js";
import { change, profile } from "./profile.js";
import { say } from "./words.js";

/** @import { Command } from "./page.js" */

/** @type {Record<string, Command>} */
export const dialogCommands = {
  async show_settings() {
    await loadDialog((views) => views.settingsView(look(), profile.save()), "show_settings");
  },
  starter: (starter) => change({ starter }),
  toggle_auto_restart: () => change("toggle_auto_restart"),

  async show_player(side) {
    // The dialog stays with the person, even if they change seats.
    const isPlayerOne = side === profile.side;
    await loadDialog((views) => views.playerView(profile.save(), isPlayerOne));
  },
  name: (name, control) => change({ name: [control.dataset.for, name] }),
  symbol: (symbol, control) => change({ symbol: [control.dataset.for, symbol] }),
  swap_symbols: () => change("swap_symbols"),
  computer_side: (side) => change({ computer_side: side }),

  async show_boards() {
    await loadDialog((views) => views.boardsView(profile.save()), "show_boards");
  },
  board: changeBoard,
  custom_board: (_, form) => changeBoard(customBoard(form)),
};

/** @param {HTMLElement} form */
export function customBoard(form) {
  const [width, height, k] = [...form.querySelectorAll("input")].map(({ valueAsNumber }) => {
    if (!Number.isInteger(valueAsNumber)) throw new Error(say("boards.whole_numbers"));
    // Any size that is far out gets the same answer as one that is just out.
    return Math.max(0, Math.min(valueAsNumber, 99));
  });
  return `${width}x${height}k${k}`;
}

/** @param {string} board */
function changeBoard(board) {
  change({ board });
  closeDialog();
}
