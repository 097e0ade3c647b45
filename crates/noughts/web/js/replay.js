// The screen that steps through a game. It never touches the game on this device, except to resume.

import { Replay, shareView } from "../wasm/screens.js";
import { analysisAddress, countIn, playOnAddress, tidied } from "./analysis/addresses.js";
import { onStepKey, whenStill } from "./analysis/stepping.js";
import { think } from "./computer.js";
import { otherSide } from "./game.js";
import { byId, draw, navigate, note, reasonFor, toast } from "./page.js";
import { change, profile } from "./profile.js";
import { openShare, shareCommands } from "./share.js";
import { say } from "./words.js";

/** @import { Lineup } from "./game.js" */
/** @import { Ending, Side } from "wire" */
/** @import { Screen } from "./page.js" */

const REVIEW_MS = 1500;
const VALUES_MS = 900;

/**
 * @typedef {object} Subject
 * @property {string} game in the engine's notation
 * @property {string} address the hash of this screen, to which the step is added
 * @property {string} [stop] how it ended, if not on the board
 * @property {Lineup} [lineup]
 * @property {{id: string}} [stored] as the viewer's history shows it
 */

/**
 * @param {string[]} path the game and the step
 * @param {AbortSignal} left
 */
export function openReplayLink(path, left) {
  const [text, step] = tidied(path);
  const [, game = "", stop] = text.match(/^(.*?)(?:\.([xo]-[a-z]+|agreed|abandoned))?$/i) ?? [];
  // A link has no players, but the screen that leads here may know them.
  const lineup = history.state?.lineup;
  return openReplay({ game, stop, lineup, address: `#replay/${text}` }, step, left);
}

/**
 * @param {string} game
 * @param {string} [stop]
 */
export function replayAddress(game, stop) {
  return `#replay/${game}${stop ? `.${stop}` : ""}`;
}

/**
 * As a link writes it.
 * @param {{ending: Ending | null, winner: Side | null}} game
 */
export function stopOf({ ending, winner }) {
  /** @type {Partial<Record<Ending, string>>} */
  const stops = {
    resignation: `${otherSide(winner)}-resigned`,
    time: `${otherSide(winner)}-time`,
    agreement: "agreed",
    abandoned: "abandoned",
  };
  return stops[ending ?? "line"];
}

/**
 * Goes on with a game on this device.
 * @param {Subject} subject
 */
function resume({ game, lineup, stored }) {
  const before = profile.game;
  change({ resume: [game, stored ? [stored.id, lineup] : null] });
  navigate(location.pathname);
  if (before !== profile.game && profile.hasGameAside && profile.undoChangesRound) {
    toast(say("play.was_put_aside"), { label: say("play.bring_back"), command: "undo" });
  }
}

/**
 * @param {Subject} subject
 * @param {string | undefined} firstStep
 * @param {AbortSignal} left
 * @returns {Screen}
 */
export function openReplay(subject, firstStep, left) {
  left.throwIfAborted();
  const { game, address, stop, lineup, stored } = subject;
  const replay = new Replay(game, stop, JSON.stringify(lineup));
  if (stored) replay.setPast(JSON.stringify(stored));
  const { length } = replay;
  let step = Math.min(countIn(firstStep) ?? length, length);
  const saveStep = () => history.replaceState(history.state, "", `${address}/${step}`);
  const saveStepSoon = whenStill(saveStep, left);

  /** What the free squares lead to: empty while it is worked out, absent when not asked for.
   * @type {string | undefined} */
  let values;
  let valuesSearch = new AbortController();
  left.addEventListener("abort", () => valuesSearch.abort());

  const drawStep = () => draw(replay.view(step, values), { title: say("replay.title") });

  /** @param {boolean} withValues */
  async function show(withValues) {
    valuesSearch.abort();
    valuesSearch = new AbortController();
    values = withValues ? "" : undefined;
    drawStep();
    if (!withValues) return;
    try {
      values = await think("squareValues", [game, step, VALUES_MS], valuesSearch.signal);
      drawStep();
    } catch (error) {
      show(false);
      note(reasonFor(error));
    }
  }

  async function review() {
    replay.setReview(await think("review", [game, REVIEW_MS], left));
    drawStep();
  }

  /** @param {number} wanted */
  function goTo(wanted) {
    if (left.aborted) return;
    step = Math.max(0, Math.min(wanted, length));
    show(values !== undefined);
    saveStepSoon();
  }

  /** @param {string} elsewhere from which Back returns to this step */
  function leaveFor(elsewhere) {
    saveStep();
    navigate(elsewhere);
  }

  if (replay.isOver) review().catch((error) => note(error.message));
  return {
    draw: drawStep,
    commands: {
      ...shareCommands,
      previous: () => goTo(step - 1),
      next: () => goTo(step + 1),
      values: () => void show(values === undefined),
      step: (value) => goTo(Number(value)),
      turning_point(value) {
        values = undefined;
        goTo(Number(value));
      },
      move(square) {
        goTo(replay.stepOf(square, step) ?? step);
        byId("step").focus();
      },
      analyse: () => leaveFor(analysisAddress(game, step)),
      play_on: (from) =>
        leaveFor(playOnAddress(replay.after(Number(from)), lineup?.computer ?? "best")),
      resume: () => resume(subject),
      back: () => (history.state?.isInside ? history.back() : navigate("#")),
      share() {
        const url = new URL(location.pathname + replayAddress(game, stop), location.href).href;
        openShare(url, shareView);
      },
    },
    onKey: (event) => onStepKey(event, { step, length }, goTo),
  };
}
