// Starts the page, and turns each event into a command of the screen that is showing.

import init from "../wasm/noughts.js";
import { onBoardKey } from "./board.js";
import { copy } from "./clipboard.js";
import { change, device, startDevice } from "./device.js";
import { byId, drawDialog, openDialog, refuse, toast } from "./page.js";
import { openPlay } from "./play.js";
import { prepareSound, wakeSound } from "./sound.js";

/** @import { Command, Screen } from "./page.js" */

/** @type {Record<string, Command>} */
const commonCommands = {
  show_settings: () => openDialog(() => device.settingsView()),
  copy_symbol: async (symbol) =>
    toast((await copy(symbol)) ? `Copied ${symbol}` : "Couldn’t copy."),
  toggle_mute: () => change("toggle_mute"),
  toggle_computer: () => change("toggle_computer"),
  toggle_auto_restart: () => change("toggle_auto_restart"),
  level: (level) => change({ level }),
  computer_side: (side) => change({ computer_side: side }),
  starter: (starter) => change({ starter }),
  name: (name, control) => change({ name: [control.dataset.for, name] }),
  symbol: (symbol, control) => change({ symbol: [control.dataset.for, symbol] }),
};

const hasServer = "hasServer" in document.body.dataset;
/** @type {Screen} */
let screen;

/** @param {boolean} [byOtherTab] */
function draw(byOtherTab) {
  screen.draw(byOtherTab);
  drawDialog();
  byId("mute").setAttribute("aria-pressed", String(device.muted));
}

/** @param {HTMLElement & {value?: string}} control */
async function run(control) {
  const name = control.dataset.do ?? "";
  try {
    await (screen.commands[name] ?? commonCommands[name])?.(control.value ?? "", control);
  } catch (error) {
    refuse(control, error);
  }
}

/** @param {EventTarget | null} target */
function buttonAt(target) {
  return target instanceof Element ? target.closest("button") : null;
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!device.muted) wakeSound();
  const button = buttonAt(event.target);
  // The second half of a double click finds its square taken, and is no mistake.
  if (button && !(event.detail > 1 && button.matches(".last"))) run(button);
}

/** @param {Event} event */
function onInput({ type, target }) {
  if (!(target instanceof HTMLInputElement)) return;
  // Text is saved as it is typed, but a field that is only empty on the way is not yet wrong.
  const isTyping = target.type === "text" && (target.value !== "" || !target.required);
  if (isTyping === (type === "input")) run(target);
}

await init({ module_or_path: document.body.dataset.wasm ?? "" });
const earlyButtons = (window.earlyClicks ?? []).map((target) => buttonAt(target)?.cloneNode());
window.earlyClicks = undefined;

startDevice(draw);
screen = openPlay();
draw();
document.documentElement.className = "";

addEventListener("click", onClick);
addEventListener("input", onInput);
addEventListener("change", onInput);
addEventListener("keydown", onBoardKey);
addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches(".symbol")) target.select();
});
for (const button of earlyButtons) if (button instanceof HTMLElement) run(button);

setTimeout(() => {
  if (!device.muted) prepareSound();
  // Plain-http addresses have no service workers, and the exported file needs none.
  if (hasServer) navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}, 100);
