// Turns each event into a command of the screen that is showing.

import { aim, followFocus, onBoardKey, stopPointing } from "./board.js";
import { drawHeader } from "./header.js";
import { load, loadDialog } from "./load.js";
import { chooseLanguage, chooseTheme, look, startLook } from "./look.js";
import { keepOffline, startOffline, THE_REST } from "./offline.js";
import { outbox, startOutbox } from "./outbox.js";
import {
  byId,
  closeDialog,
  dismissToast,
  drawDialog,
  leaveScreen,
  navigate,
  note,
  refuse,
  remember,
  reroute,
  showFailure,
  toast,
} from "./page.js";
import { change, onProfileChange, profile, rehearse, startProfile } from "./profile.js";
import { openScreen } from "./routes.js";
import { account, onPlayerChange, playerKnown, startSession } from "./session.js";
import { signOut } from "./sign-out.js";
import { prepareSound, setMuted, wakeSound } from "./sound.js";
import { onStorageFailure } from "./storage.js";
import { guardTaps, noteTap } from "./taps.js";
import { wait } from "./wait.js";
import { say } from "./words.js";

/** @import { Command, Screen } from "./page.js" */

const CHECK_MS = 250;
/** A control that takes longer than this shows that it is at work. */
const SLOW_MS = 200;

/** @type {Record<string, Command>} */
const commonCommands = {
  show_settings: () => loadDialog((views) => views.settingsView(look()), "show_settings"),
  language: (tag) => chooseLanguage(tag).finally(draw),
  theme(theme) {
    chooseTheme(theme);
    drawDialog();
  },
  copy_symbol: async (symbol) => (await load(import("./clipboard.js"))).copySymbol(symbol),
  toggle_mute: () => change("toggle_mute"),
  toggle_stones: () => change("toggle_stones"),
  sign_out: signOut,
  close_dialog: closeDialog,
  reload: () => location.reload(),
};

/** @type {Screen} */
let screen = { commands: {} };
let visit = new AbortController();
/** Controls whose command is still under way, which a second press must not repeat. */
const busy = new WeakSet();
let isTouch = false;
/** @type {EventTarget | null} */
let pressed = null;

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  screen = { commands: {} };
  leaveScreen();
  try {
    const opened = await openScreen(signal);
    if (signal.aborted) return;
    screen = opened;
    draw();
  } catch (error) {
    if (signal.aborted) return;
    screen = { commands: {}, draw: () => showFailure(error, account() !== null) };
    draw();
  }
  document.documentElement.className = "";
}

/** @param {boolean} [byOtherTab] */
function draw(byOtherTab) {
  document.documentElement.toggleAttribute("data-stones", profile.stones);
  screen.draw?.(byOtherTab);
  drawDialog();
  setMuted(profile.muted);
  drawHeader();
  if (profile.isOver) keepOffline(THE_REST);
}

/** @param {HTMLElement & {value?: string}} control */
async function run(control) {
  const name = control.dataset.do ?? "";
  const { signal } = visit;
  if (busy.has(control) && !(control instanceof HTMLSelectElement)) return;
  try {
    const work = (screen.commands[name] ?? commonCommands[name])?.(control.value ?? "", control);
    if (work instanceof Promise) {
      busy.add(control);
      const fading = control.animate(
        { opacity: 0.5 },
        { delay: SLOW_MS, duration: 300, fill: "forwards" },
      );
      await work.finally(() => {
        busy.delete(control);
        fading.cancel();
      });
    }
  } catch (error) {
    if (!signal.aborted) refuse(control, error);
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  wakeSound();
  const isSecondTap = noteTap(event);
  if (!(event.target instanceof Element)) return;
  if (isOnBackdrop(event) && !isSecondTap) return closeDialog();
  if (!event.target.closest(".frame") && document.body.matches(".zoomed")) stopPointing();
  // A square is round-cornered to the eye, but its whole cell takes the click.
  const control = (
    event.target.closest("[role=gridcell]")?.firstElementChild ?? event.target
  ).closest("button, a");
  if (control instanceof HTMLButtonElement) {
    if (isTouch && event.detail > 0 && aim(control)) {
      return note(say("play.tap_again", { square: control.value }), "advice");
    }
    // The second half of a double click finds its square taken, and is no mistake.
    if (event.detail < 2 || !control.matches(".last")) run(control);
  } else if (control instanceof HTMLAnchorElement && control.dataset.do) {
    event.preventDefault();
    run(control);
  } else if (control instanceof HTMLAnchorElement && control.pathname === location.pathname) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(control.href);
  }
}

/**
 * A drag that selects text may end there too, and is no tap.
 * @param {MouseEvent} event
 */
function isOnBackdrop({ target, clientX: x, clientY: y }) {
  if (!(target instanceof HTMLDialogElement) || pressed !== target) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

/** @param {Event} event */
function onInput({ type, target }) {
  if (target instanceof HTMLSelectElement && type === "change") run(target);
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

/** @type {Parameters<typeof onPlayerChange>[0]} */
function showNewPlayer(before, where) {
  drawHeader();
  // The tab that signs in or out goes on to a screen of its own choosing.
  if (where === "here") return;
  const hasEnded = before && !before.guest && !account();
  if (hasEnded) {
    // The next screen may take a while, and this one must not stay meanwhile.
    byId("screen").replaceChildren();
    dismissToast();
  }
  reroute();
  if (hasEnded) toast(say("account.was_signed_out"));
}

/** Brings the page to life, once its wasm is ready. */
export async function start() {
  const { hasServer } = document.body.dataset;
  onStorageFailure(() => toast(say("failure.storage")));
  if (hasServer) startSession();
  startProfile();
  if (hasServer) {
    startOutbox();
    outbox.addEventListener("late", drawHeader);
    onPlayerChange(showNewPlayer);
  }
  drawHeader();
  startLook(draw);
  onProfileChange(draw);
  // A sign-in that has ended elsewhere is best found out before its games are drawn.
  if (account()) await Promise.race([playerKnown(), wait(CHECK_MS)]);

  // The first paint is an empty board, so a click on it means nothing in any other game.
  const isFirstPaintTrue =
    profile.game === "classic.x." && !location.hash && !/[?&][tr]=/.test(location.search);
  // Drawing changes the buttons in place, so those that were clicked are copied first.
  const earlyButtons = (window.earlyClicks ?? [])
    .filter((button) => isFirstPaintTrue || button.closest("header"))
    .map((button) => button.cloneNode());
  window.earlyClicks = undefined;

  addEventListener("click", onClick);
  window.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType === "touch";
    pressed = event.target;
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
  guardTaps();
  const interrupted = history.state?.interrupted;
  if (interrupted) {
    remember({ interrupted: undefined });
    document.querySelector(`[data-do=${interrupted}]`)?.closest("button")?.click();
  }

  if (hasServer) startOffline();
  setTimeout(prepareSound, 100);
  setTimeout(rehearse, 200);
}
