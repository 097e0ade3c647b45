// A game against the computer from any position. Its address holds all of it.

import { Practice } from "../../wasm/screens.js";
import { navigate } from "../page.js";
import { openPractice } from "../practice.js";
import { say } from "../words.js";
import { analysisAddress, countIn, playOnAddress } from "./addresses.js";

/** @import { Screen } from "../page.js" */

/**
 * @param {string} game
 * @param {string[]} settings as `playOnAddress` wrote them
 * @param {AbortSignal} left
 * @returns {Screen}
 */
export function openPlayOn(game, [level = "", inherited, you], left) {
  const practice = new Practice(game, level, countIn(inherited), you);
  const display = history.state?.display;
  practice.setFlipped(Boolean(display?.flipped));
  const view = () => practice.view();

  function onChange() {
    const { game, level, inherited, you } = practice;
    history.replaceState(history.state, "", playOnAddress(game, level, inherited, you));
  }

  const screen = openPractice(practice, { view, title: say("analysis.play_on"), onChange }, left);
  const analyse = () => navigate(analysisAddress(practice.game), { display });
  const back = () => (history.state?.isInside ? history.back() : analyse());
  return { ...screen, commands: { ...screen.commands, analyse, back } };
}
