// Turns each event into a command of the screen that is showing.

import { aim, followFocus, onBoardKey } from "./board.js";
import { change, device, startDevice } from "./device.js";
import { startOutbox } from "./outbox.js";
import {
  byId,
  closeDialog,
  drawDialog,
  navigate,
  note,
  openDialog,
  refuse,
  showFailure,
} from "./page.js";
import { openScreen } from "./routes.js";
import { startSession } from "./session.js";
import { prepareSound, setMuted, wakeSound } from "./sound.js";

/** @import { Command, Screen } from "./page.js" */

/** @type {Record<string, Command>} */
const commonCommands = {
  show_settings: () => openDialog(() => device.settingsView()),
  copy_symbol: async (symbol) => (await import("./clipboard.js")).copySymbol(symbol),
  toggle_mute: () => change("toggle_mute"),
  toggle_computer: () => change("toggle_computer"),
  toggle_auto_restart: () => change("toggle_auto_restart"),
  level: (level) => change({ level }),
  computer_side: (side) => change({ computer_side: side }),
  starter: (starter) => change({ starter }),
  name: (name, control) => change({ name: [control.dataset.for, name] }),
  symbol: (symbol, control) => change({ symbol: [control.dataset.for, symbol] }),
  replay: () => navigate(`#replay/${device.game}`),
  close_dialog: closeDialog,
  reload: () => location.reload(),
};

/** @type {Screen} */
let screen = { commands: {} };
let visit = new AbortController();
/** Controls whose command is still under way, which a second press must not repeat. */
const busy = new WeakSet();
let isTouch = false;

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  screen = { commands: {} };
  document.title = "noughts";
  closeDialog();
  try {
    const opened = await openScreen(signal);
    if (signal.aborted) return;
    screen = opened;
    draw();
  } catch (error) {
    if (signal.aborted) return;
    screen = { commands: {} };
    showFailure(error);
  }
  document.documentElement.className = "";
}

/** @param {boolean} [byOtherTab] */
function draw(byOtherTab) {
  screen.draw?.(byOtherTab);
  drawDialog();
  setMuted(device.muted);
  byId("mute").setAttribute("aria-pressed", String(device.muted));
}

/** @param {HTMLElement & {value?: string}} control */
async function run(control) {
  const name = control.dataset.do ?? "";
  if (busy.has(control)) return;
  try {
    const work = (screen.commands[name] ?? commonCommands[name])?.(control.value ?? "", control);
    if (work instanceof Promise) {
      busy.add(control);
      await work.finally(() => busy.delete(control));
    }
  } catch (error) {
    refuse(control, error);
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  wakeSound();
  if (!(event.target instanceof Element)) return;
  // A square is round-cornered to the eye, but its whole cell takes the click.
  const control = (
    event.target.closest("[role=gridcell]")?.firstElementChild ?? event.target
  ).closest("button, a");
  if (control instanceof HTMLButtonElement) {
    if (isTouch && event.detail > 0 && aim(control)) {
      return note(`Tap ${control.value} again to play it.`, "advice");
    }
    // The second half of a double click finds its square taken, and is no mistake.
    if (event.detail < 2 || !control.matches(".last")) run(control);
  } else if (control instanceof HTMLAnchorElement && control.pathname === location.pathname) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(control.href);
  }
}

/** @param {Event} event */
function onInput({ type, target }) {
  if (!(target instanceof HTMLInputElement)) return;
  // Text is saved as it is typed, but a field that is only empty on the way is not yet wrong.
  const isPassing = target.required && target.value === "";
  if (type === (isPassing ? "change" : "input")) run(target);
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  if (!(event.target instanceof HTMLFormElement)) return;
  event.preventDefault();
  run(event.target);
}

/** Brings the page to life, once its wasm is ready. */
export async function start() {
  const { hasServer } = document.body.dataset;
  startDevice(draw);
  if (hasServer) {
    startSession();
    startOutbox();
  }
  // The first paint is an empty board, so a click on it means nothing in any other game.
  const isFirstPaintTrue = device.game === "classic.x." && !location.hash && !location.search;
  // Drawing changes the buttons in place, so those that were clicked are copied first.
  const earlyButtons = (window.earlyClicks ?? [])
    .filter((button) => isFirstPaintTrue || button.closest("header"))
    .map((button) => button.cloneNode());
  window.earlyClicks = undefined;

  addEventListener("click", onClick);
  window.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
  });
  addEventListener("input", onInput);
  addEventListener("change", onInput);
  window.addEventListener("submit", onSubmit);
  window.addEventListener("keydown", (event) => onBoardKey(event) || screen.onKey?.(event));
  addEventListener("focusin", ({ target }) => {
    followFocus();
    if (target instanceof HTMLInputElement && target.matches(".symbol, [readonly]"))
      target.select();
  });
  addEventListener("popstate", async () => {
    await route();
    if (document.activeElement === document.body) byId("screen").focus({ preventScroll: true });
  });

  await route();
  for (const button of earlyButtons) if (button instanceof HTMLElement) run(button);

  // Plain-http addresses have no service workers, and the exported file needs none.
  if (hasServer) navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  setTimeout(prepareSound, 100);
}
