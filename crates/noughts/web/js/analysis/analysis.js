// The analysis board. Its address holds its moves and branches, and its entry in the browser's
// history holds the rest. The game on this device is never touched.

import { AnalysisBoard, emptyGame } from "../../wasm/study.js";
import { loadViews } from "../load.js";
import { byId, dismissToast, draw, navigate, note, openDialog, toast } from "../page.js";
import { customBoard } from "../play-dialogs.js";
import { profile } from "../profile.js";
import { holdStill } from "../taps.js";
import { say } from "../words.js";
import { analysisAddress, countIn, playOnAddress, tidied } from "./addresses.js";
import { Assessor } from "./assessor.js";
import { Evaluator } from "./evaluator.js";
import { exportCommands } from "./export.js";
import { startImports } from "./import.js";
import { openPlayOn } from "./play-on.js";
import { onStepKey, revealCurrentMove, watchGraph, whenStill } from "./stepping.js";

/** @import { Command, Screen } from "../page.js" */

/**
 * @param {string[]} path
 * @param {Promise<unknown>} waking a worker that is starting
 * @param {AbortSignal} left
 * @returns {Promise<Screen>}
 */
export async function open(path, waking, left) {
  const [game, step, ...rest] = tidied(path);
  if (step !== "play") {
    const board = new AnalysisBoard(game, countIn(step), rest[0], history.state?.draft);
    return openBoard(board, waking, left);
  }
  await loadViews();
  left.throwIfAborted();
  return openPlayOn(game, rest, left);
}

/**
 * @param {AnalysisBoard} board
 * @param {Promise<unknown>} waking
 * @param {AbortSignal} left
 * @returns {Screen}
 */
function openBoard(board, waking, left) {
  const display = { flipped: false, numbers: false, ...history.state?.display };
  const listener = {
    onNews: () => show({ keepsNote: true }),
    onFailure: (/** @type {Error} */ error) => left.aborted || note(error.message),
  };
  const evaluator = new Evaluator(listener, waking, left);
  const assessor = new Assessor(listener, left);
  const address = () => analysisAddress(board.line, board.step, board.branches);
  const saveSoon = whenStill(save, left);

  function show({ keepsNote = false } = {}) {
    if (left.aborted) return;
    evaluator.lookAt(board.openPosition);
    assessor.lookAt(board.length > 0 ? board.line : undefined);
    const { best, isDeepening } = evaluator;
    const findings = { best, is_deepening: isDeepening, assessed: assessor.latest };
    board.setDisplay(JSON.stringify({ ...display, stones: profile.stones }));
    draw(board.view(JSON.stringify(findings)), { title: say("analysis.title"), keepsNote });
    if (!keepsNote) revealCurrentMove();
  }

  function save() {
    history.replaceState({ ...history.state, draft: board.draft, display }, "", address());
  }

  /** @param {() => unknown} act */
  function change(act) {
    act();
    dismissToast("bring_back");
    show();
    save();
  }

  /** @param {number} step */
  function goTo(step) {
    board.goTo(Math.max(step, 0));
    show();
    saveSoon();
  }

  /** @param {string} place has an entry of its own in the history, so Back returns to this work */
  function leaveFor(place) {
    save();
    navigate(place, { display });
  }

  /** @param {string} game */
  const openGame = (game) => leaveFor(analysisAddress(game));
  /** @param {string} name */
  const openEmpty = (name) => openGame(emptyGame(name));
  /** @param {string | object} edit */
  const edit = (edit) => change(() => board.edit(JSON.stringify(edit)));
  /** @param {string} moves */
  const play = (moves) => change(() => board.play(board.step, moves));

  /** @type {Record<string, Command>} */
  const setUpCommands = {
    set_up: () => change(() => board.startSetUp()),
    pen: (side) => edit({ pen: side || null }),
    turn: (turn) => edit({ turn }),
    required: (index) => edit({ required: index ? Number(index) : null }),
    clear: () => edit("clear"),
    cancel_set_up: () => change(() => board.cancelSetUp()),
    finish_set_up: () => openGame(board.finishSetUp()),
  };

  watchGraph(goTo, left);
  return {
    draw: () => show(),
    onKey: (event) => board.isSettingUp || onStepKey(event, board, goTo),
    commands: {
      ...setUpCommands,
      ...startImports(board, leaveFor, left),
      ...exportCommands(board, address),
      move(square, button) {
        if (board.isSettingUp) return once(() => edit({ tap: square }))(square, button);
        play(square);
        // After a click the arrow keys should step through the game, and not round the board.
        if (!button.matches(":focus-visible")) byId("screen").focus({ preventScroll: true });
      },
      play_move: once(play),
      play_line: once(play),
      branch(value) {
        const [step, square] = value.split(" ");
        change(() => board.play(Number(step), square));
      },
      main_line: () => change(() => board.returnToMainLine()),
      first: () => goTo(0),
      previous: () => goTo(board.step - 1),
      next: () => goTo(board.step + 1),
      last: () => goTo(board.length),
      step: (step) => goTo(Number(step)),
      delete: once(() => {
        if (board.step === 0) return;
        change(() => board.delete());
        toast(say("analysis.deleted"), { label: say("play.bring_back"), command: "bring_back" });
      }),
      bring_back: () => change(() => board.bringBack()),
      flip: () => change(() => Object.assign(display, { flipped: !display.flipped })),
      numbers: () => change(() => Object.assign(display, { numbers: !display.numbers })),
      choose_board: () => openDialog(() => board.boardsView(), "show_boards"),
      board: openEmpty,
      custom_board: (_, form) => openEmpty(customBoard(form)),
      async play_on() {
        const position = board.openPosition;
        if (!position) throw new Error(say("analysis.step_back_first"));
        // This board stays alive for as long as that takes.
        await loadViews("play_on");
        if (!left.aborted) leaveFor(playOnAddress(position, "best"));
      },
    },
  };
}

/**
 * For a control that stays where it is, but would do something else at a second tap.
 * @param {(value: string) => void} command
 * @returns {Command}
 */
function once(command) {
  return (value, control) => {
    holdStill(control);
    command(value);
  };
}
