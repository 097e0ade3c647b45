// The screen of the game on this device, and what happens on it after a wait:
// the computer's move, a hint, and the automatic next round.

import { think } from "./computer.js";
import { lineupOf } from "./game.js";
import { load, loadScreen, loadViews, RETRY_LOAD_MS } from "./load.js";
import { computersMove, THINK_MS } from "./opponent.js";
import { beckon, dismissToast, draw, navigate, note, reasonFor, toast } from "./page.js";
import { dialogCommands } from "./play-dialogs.js";
import { catchUp, change, newSeed, profile } from "./profile.js";
import { player, playerKnown } from "./session.js";
import { sound } from "./sound.js";
import { askToPersist } from "./storage.js";
import { holdStill } from "./taps.js";
import { keepTrying, wait } from "./wait.js";
import { say } from "./words.js";

/** @import { Screen } from "./page.js" */

const NEXT_ROUND_MS = 2000;
/** Once the end of a round has been seen, a tap on the board starts the next. */
const ENDING_MS = 1500;
/** The tab that is being played in acts first. The others step in only if it has gone. */
const OTHER_TAB_MS = 1500;

let plan = { purpose: "", controller: new AbortController() };
/** A finished round that Undo has brought back stays, even with automatic restarts. */
let isUndoing = false;
let movedAt = -Infinity;

/**
 * @param {AbortSignal} left
 * @returns {Screen}
 */
export function openPlay(left) {
  left.addEventListener("abort", () => replan(""));
  showTables(left).catch(() => {});
  return {
    commands: {
      move: tapSquare,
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
      two_players: () => change({ computer: false }),
      computer: () => change({ computer: true }),
      level: (level) => change({ level }),
      take_offer: () => change("take_offer"),
      replay: () =>
        navigate(`#replay/${profile.game}`, { lineup: lineupOf(JSON.parse(profile.record())) }),
      invite: async () => (await loadScreen(import("./online/seats.js"), "invite")).invite(),
      open_table: (id) => navigate(`?t=${id}`),
      hint: showHint,
      ...dialogCommands,
    },
    draw(byOtherTab) {
      draw(profile.view());
      if (!profile.undoChangesRound) dismissToast("undo");
      planAhead(byOtherTab ? OTHER_TAB_MS : 0);
    },
  };
}

/** @param {AbortSignal} left */
async function showTables(left) {
  await playerKnown();
  if (!player()) return;
  const loadList = () => loadScreen(import("./online/list.js"));
  (await keepTrying(loadList, { millis: RETRY_LOAD_MS, signal: left })).listTables(left);
}

/** @param {string} square */
function tapSquare(square) {
  if (!profile.isOver) move({ move: square });
  else if (performance.now() - movedAt < ENDING_MS) beckon();
  else {
    change(profile.hasOffer ? "take_offer" : "play_again");
    holdStill(document.querySelector(".board"));
  }
}

/** @param {object} action */
function move(action) {
  isUndoing = false;
  change(action);
  movedAt = performance.now();
  sound(profile.tune);
  if (profile.isOver) askToPersist();
}

function showHint() {
  if (profile.isComputersTurn) throw new Error(say("error.not_your_turn"));
  const { game } = profile;
  note(say("play.thinking"), "advice");
  replan(`hint ${game}`, async (signal) => {
    const thinking = load(think("hint", [game, THINK_MS, newSeed()], signal), "hint");
    const [hint, { drawHint }] = await Promise.all([thinking, loadViews("hint")]);
    return () => {
      replan("");
      drawHint(game, hint);
    };
  });
}

function resetScore() {
  change("reset_score");
  toast(
    say("play.score_was_reset"),
    profile.undoChangesRound ? { label: say("play.bring_back"), command: "undo" } : undefined,
  );
}

/** @param {number} delay */
function planAhead(delay) {
  const { game, level } = profile;
  if (profile.isComputersTurn && level) {
    replan(`move ${game} ${level}`, async (signal) => {
      const square = await computersMove(game, level, signal, delay);
      return () => move({ computer_move: [game, square] });
    });
  } else if (profile.restartsByItself && !isUndoing) {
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
