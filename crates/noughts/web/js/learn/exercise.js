// The screen of a lesson or a puzzle: it asks the worker for each verdict, and paces what follows.

import { shareExerciseView } from "../../wasm/study.js";
import { think } from "../computer.js";
import { load } from "../load.js";
import { beckon, draw, navigate, note, reasonFor, remember } from "../page.js";
import { openShare, shareCommands } from "../share.js";
import { sound } from "../sound.js";
import { askToPersist } from "../storage.js";
import { holdStill } from "../taps.js";
import { wait } from "../wait.js";
import { say } from "../words.js";
import { progressKey, tick } from "./progress.js";

/** @import { Exercise } from "../../wasm/study.js" */
/** @import { Screen } from "../page.js" */
/** @import { Tune } from "../sound.js" */

/** Between one thing that happens on the board and the next. */
const BEAT_MS = 800;
/** How long a lesson shows where a wrong move leads. A puzzle waits to be asked. */
const TAKE_BACK_MS = 2400;
/** Once an ending has been seen, a tap on the board goes on. */
const ENDING_MS = 1500;

/**
 * @param {(step: number) => Exercise | undefined} make
 * @param {AbortSignal} left
 * @returns {Screen}
 */
export function openExercise(make, left) {
  const owner = progressKey();
  let step = 0;
  let exercise = /** @type {Exercise} */ (make(step));
  let changedAt = -Infinity;
  let plan = new AbortController();
  left.addEventListener("abort", () => plan.abort());

  const drawExercise = () => draw(exercise.view(), { title: exercise.title });

  /** @param {{isHeard?: boolean}} [options] */
  function showChange({ isHeard } = {}) {
    changedAt = performance.now();
    const { address, moves, achievement } = exercise;
    remember({ exercise: { owner, address, step, moves: moves.join(" ") } });
    drawExercise();
    if (isHeard) sound(/** @type {Tune} */ (exercise.tune));
    if (!achievement) return;
    tick(achievement, owner);
    askToPersist();
  }

  /**
   * Drops what was under way, so that nothing acts on a past position.
   * @param {(signal: AbortSignal) => Promise<void>} [work]
   */
  function replan(work) {
    plan.abort();
    plan = new AbortController();
    const { signal } = plan;
    work?.(signal).catch((error) => {
      if (signal.aborted) return;
      exercise.takeBack();
      showChange();
      note(reasonFor(error));
    });
  }

  /** @param {{isHeard: boolean}} options */
  function judge(options) {
    const { question, goal, moves } = exercise;
    replan(async (signal) => {
      const square = moves[moves.length - 1];
      exercise.takeVerdict(await load(think("judgeMove", [question, goal, square], signal)));
      const isComing = () => ["replying", "refuting"].includes(exercise.phase);
      showChange(isComing() ? {} : options);
      while (isComing()) {
        await wait(BEAT_MS, signal);
        exercise.showNext();
        showChange(options);
      }
      if (exercise.phase !== "refuted" || !exercise.isLesson) return;
      await wait(TAKE_BACK_MS, signal);
      takeBack();
    });
  }

  function hint() {
    if (exercise.phase !== "asking") return;
    replan(async (signal) => {
      const square = await load(think("rightMove", [exercise.question, exercise.goal], signal));
      if (!square) throw new Error(say("puzzle.too_hard"));
      exercise.showHint(square);
      drawExercise();
    });
  }

  /** Someone who cannot read is never left stuck in a lesson. */
  function takeBack() {
    replan();
    exercise.takeBack();
    showChange();
    holdStill(document.querySelector(".board"));
    if (exercise.isLesson) hint();
  }

  /** @param {number} wanted */
  function start(wanted) {
    replan();
    [step, exercise] = [wanted, make(wanted) ?? exercise];
    showChange();
    holdStill(document.querySelector(".board"));
    guideFirstMove();
  }

  function guideFirstMove() {
    if (exercise.isLesson && step === 0 && exercise.moves.length === 0) hint();
  }

  const goOn = () => (exercise.isDone ? navigate(exercise.nextAddress) : start(step + 1));

  /** @param {string} square */
  function tapSquare(square) {
    const { phase } = exercise;
    if (phase === "asking") {
      exercise.play(square);
      showChange({ isHeard: true });
      judge({ isHeard: true });
    } else if (phase === "refuted" || phase === "solved") {
      if (performance.now() - changedAt < ENDING_MS) beckon();
      else if (phase === "solved") goOn();
      else takeBack();
    }
  }

  // After a reload, or the Back button. What one person began is not for the next to finish.
  const saved = history.state?.exercise;
  if (saved?.owner === owner && saved.address === exercise.address) {
    const resumed = make(saved.step);
    resumed?.resume(saved.moves);
    if (resumed) [step, exercise] = [saved.step, resumed];
  }
  if (exercise.phase === "judging") judge({ isHeard: false });
  else guideFirstMove();

  return {
    draw: drawExercise,
    commands: {
      ...shareCommands,
      move: tapSquare,
      hint,
      take_back: takeBack,
      start_again: () => start(0),
      go_on: goOn,
      share() {
        const url = new URL(location.pathname + exercise.address, location.href);
        openShare(url.href, shareExerciseView);
      },
    },
  };
}
