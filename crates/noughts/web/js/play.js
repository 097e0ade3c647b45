// The screen of the game on this device, and what happens on it after a wait:
// the computer's move, a hint, and the automatic next round.

import { levelName } from "../wasm/noughts.js";
import { pointAt } from "./board.js";
import { think } from "./computer.js";
import { load } from "./load.js";
import {
  closeDialog,
  dismissToast,
  draw,
  navigate,
  note,
  openDialog,
  reasonFor,
  toast,
} from "./page.js";
import { catchUp, change, newSeed, profile } from "./profile.js";
import { player, playerKnown } from "./session.js";
import { sound } from "./sound.js";
import { askToPersist } from "./storage.js";

/** @import { Command, Screen } from "./page.js" */

const PAUSE_MS = 450;
const THINK_MS = 850;
const NEXT_ROUND_MS = 2000;
/** The tab that is being played in acts first. The others step in only if it has gone. */
const OTHER_TAB_MS = 1500;
const LIST_RETRY_MS = 5000;

let plan = { purpose: "", controller: new AbortController() };
/** A finished round that Undo has brought back stays, even with automatic restarts. */
let isUndoing = false;

/**
 * @param {AbortSignal} left
 * @returns {Screen}
 */
export function openPlay(left) {
  left.addEventListener("abort", () => replan(""));
  showTables(left);
  return {
    commands: {
      move: (square) => move({ move: square }),
      undo() {
        isUndoing = true;
        change("undo");
        dismissToast("undo");
      },
      play_again: () => change("play_again"),
      reset_score: resetScore,
      return(key) {
        change({ return: key });
        dismissToast("undo");
        scrollTo(0, 0);
      },
      toggle_computer: toggleComputer,
      invite: async () => (await load(import("./online/seats.js"), "invite")).invite(),
      open_table: (id) => navigate(`?t=${id}`),
      hint: showHint,
      show_boards: () => openDialog(() => profile.boardsView()),
      board: changeBoard,
      custom_board: changeToCustomBoard,
      show_wins: (side) => openDialog(() => profile.winsView(side)),
    },
    draw(byOtherTab) {
      draw(profile.view());
      if (!profile.undoChangesRound) dismissToast("undo");
      if (!profile.level) dismissToast("show_settings");
      planAhead(byOtherTab ? OTHER_TAB_MS : 0);
    },
  };
}

/** @param {AbortSignal} left */
async function showTables(left) {
  await playerKnown();
  while (player() && !left.aborted) {
    const list = await load(import("./online/list.js")).catch(() => null);
    if (list) return list.listTables(left);
    await wait(LIST_RETRY_MS, left);
  }
}

/** @param {object} action */
function move(action) {
  isUndoing = false;
  change(action);
  sound(profile.ending ?? "move");
  if (profile.ending) askToPersist();
}

/** @param {string} board */
function changeBoard(board) {
  change({ board });
  closeDialog();
}

/**
 * @param {string} _
 * @param {HTMLElement} form
 */
function changeToCustomBoard(_, form) {
  const [width, height, k] = [...form.querySelectorAll("input")].map(({ valueAsNumber }) => {
    if (!Number.isInteger(valueAsNumber)) throw new Error("Each size must be a whole number.");
    // Any size that is far out gets the same answer as one that is just out.
    return Math.max(0, Math.min(valueAsNumber, 99));
  });
  changeBoard(`${width}x${height}k${k}`);
}

/** @type {Command} */
function toggleComputer(_, control) {
  change("toggle_computer");
  dismissToast("show_settings");
  // After a round, the caption names the next opponent.
  if (!profile.level || profile.ending || control.closest("dialog")) return;
  const [board] = profile.game.split(".");
  toast(`Level: ${levelName(profile.level, board)}`, { label: "Change", command: "show_settings" });
}

function showHint() {
  if (profile.isComputersTurn) throw new Error("It is not your turn yet.");
  const { game } = profile;
  note("Thinking…", "advice");
  replan(`hint ${game}`, async (signal) => {
    const advice = (await think("hint", [game, THINK_MS, newSeed()], signal)) ?? "";
    return () => {
      replan("");
      pointAt(advice.split(" ")[0], "hinted");
      note(advice, "advice");
    };
  });
}

function resetScore() {
  change("reset_score");
  toast(
    "Score reset.",
    profile.undoChangesRound ? { label: "Bring it back", command: "undo" } : undefined,
  );
}

/** @param {number} delay */
function planAhead(delay) {
  const { game, level } = profile;
  if (profile.isComputersTurn && level) {
    replan(`move ${game} ${level}`, async (signal) => {
      const [square] = await Promise.all([
        think("choose", [game, level, THINK_MS, newSeed()], signal),
        wait(PAUSE_MS + delay, signal),
      ]);
      return () => move({ computer_move: [game, square] });
    });
  } else if (profile.ending && profile.autoRestart && !isUndoing) {
    replan(`restart ${game}`, async (signal) => {
      await wait(NEXT_ROUND_MS + delay, signal);
      return () => change("play_again");
    });
  } else {
    replan("");
  }
}

/**
 * Drops the current plan unless it has the same purpose, so nothing acts on a past position.
 * @param {string} purpose
 * @param {(signal: AbortSignal) => Promise<() => void>} [prepare] gives the act when it is due
 */
async function replan(purpose, prepare) {
  if (purpose === plan.purpose) return;
  plan.controller.abort();
  plan = { purpose, controller: new AbortController() };
  const { signal } = plan.controller;
  try {
    const act = await prepare?.(signal);
    if (act) catchUp();
    if (!signal.aborted) act?.();
  } catch (error) {
    if (signal.aborted) return;
    plan.purpose = "";
    note(reasonFor(error));
  }
}

/**
 * @param {number} millis
 * @param {AbortSignal} signal
 */
function wait(millis, signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, millis);
    signal.addEventListener("abort", () => clearTimeout(timer));
  });
}
