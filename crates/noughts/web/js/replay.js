// The screen that steps through a game. It never touches the game on this device, except to resume.

import { Replay } from "../wasm/noughts.js";
import { think } from "./computer.js";
import { change, device } from "./device.js";
import { el } from "./dom.js";
import { byId, draw, navigate, note, toast } from "./page.js";
import { account } from "./session.js";
import { openShare, shareCommands } from "./share.js";

/** @import { Screen } from "./page.js" */

const REVIEW_MS = 1500;
const VALUES_MS = 900;

/**
 * @typedef {object} Subject
 * @property {string} game in the engine's notation
 * @property {string} title
 * @property {string} address the hash of this screen, to which the step is added
 * @property {string} [resigned]
 * @property {boolean} [isLive] whether it is still being played at a table
 * @property {() => void} resume
 */

/**
 * @param {string[]} path the game and the step
 * @param {AbortSignal} left
 */
export function openReplayLink([text = "", step], left) {
  const [, game = "", resigned] =
    text.replaceAll("%20", " ").match(/^(.*?)(?:\.([xo])-resigned)?$/i) ?? [];
  const resume = () => resumeHere(game);
  return openReplay({ game, resigned, title: "", address: `#replay/${text}`, resume }, step, left);
}

/**
 * @param {string} game
 * @param {string | null} [resigned]
 */
export function replayAddress(game, resigned) {
  return `#replay/${game}${resigned ? `.${resigned}-resigned` : ""}`;
}

/**
 * Goes on with a game on this device.
 * @param {string} game
 * @param {[string, string] | null} [computer] its side and level
 * @param {string} [id] its ID in the history
 */
export function resumeHere(game, computer = null, id = undefined) {
  const displaced = device.ending || !device.record() ? undefined : device.game;
  change({ resume: [game, computer] });
  const owner = account()?.id;
  if (id && owner) change({ claim: { account: owner, resumes: id } });
  navigate(location.pathname);
  if (displaced && displaced !== device.game && device.canRestore) {
    toast("Your other game was put aside.", { label: "Bring it back", command: "restore" });
  }
}

/**
 * @param {Subject} subject
 * @param {string | undefined} firstStep
 * @param {AbortSignal} left
 * @returns {Screen}
 */
export function openReplay(
  { game, title, address, resigned, isLive = false, resume },
  firstStep,
  left,
) {
  const replay = new Replay(game, resigned, title, isLive);
  const moves = replay.moves().split(" ").filter(Boolean);
  let step = moves.length;
  let addressTimer = 0;
  left.addEventListener("abort", () => clearTimeout(addressTimer));

  /** What the free squares lead to: empty while it is worked out, absent when not asked for.
   * @type {string | undefined} */
  let values;
  let valuesSearch = new AbortController();
  left.addEventListener("abort", () => valuesSearch.abort());

  const drawStep = () => draw(replay.view(step, values));

  /** @param {boolean} withValues */
  async function show(withValues) {
    valuesSearch.abort();
    valuesSearch = new AbortController();
    values = withValues ? "" : undefined;
    drawStep();
    if (!withValues) return;
    values = await think("squareValues", [game, step, VALUES_MS], valuesSearch.signal).catch(
      () => "[]",
    );
    drawStep();
  }

  async function review() {
    replay.setReview(await think("review", [game, REVIEW_MS], left));
    drawStep();
  }

  /** @param {number} wanted */
  function goTo(wanted) {
    if (left.aborted) return;
    step = Math.max(0, Math.min(wanted, moves.length));
    show(values !== undefined);
    // Browsers refuse a flood of changes to the address, such as a held arrow key would make.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(
      () => history.replaceState(history.state, "", `${address}/${step}`),
      100,
    );
  }

  if (/^\d+$/.test(firstStep ?? "")) step = Math.min(Number(firstStep), moves.length);
  if (replay.isOver) review().catch((error) => note(error.message));
  document.title = "Replay – noughts";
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
        if (moves.includes(square)) goTo(moves.indexOf(square) + 1);
        byId("step").focus();
      },
      resume,
      back: () => (history.state?.isInside ? history.back() : navigate("#")),
      share() {
        const url = new URL(location.pathname + replayAddress(game, resigned), location.href).href;
        const explanation = "The link holds the moves themselves, and nothing about the players.";
        openShare("Share this game", url, el("p", { class: "quiet" }, explanation));
      },
    },
    onKey(event) {
      const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: moves.length }[
        event.key
      ];
      const isElsewhere = event.target instanceof Element && event.target.closest("input, dialog");
      if (wanted === undefined || isElsewhere || event.altKey || event.metaKey) return;
      event.preventDefault();
      goTo(wanted);
    },
  };
}
