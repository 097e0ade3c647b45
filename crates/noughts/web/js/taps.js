// A tap never lands on something that has only just appeared under it. Such a control lets the
// pointer pass for a moment, and looks no different. The keyboard is not affected.

const HOLD_MS = 500;
/** How far the second tap of two may stray from the first. */
const STRAY_PX = 16;
const CONTROL = "[role=gridcell], button, a, label, summary";

/** @type {{x: number, y: number, at: number, target: Element, hadDialog: boolean} | undefined} */
let lastTap;

export function guardTaps() {
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(holdIfNewButton);
    holdUnderLastTap();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
}

/**
 * Call this for each click, before acting on it.
 * @param {MouseEvent} event
 * @returns {boolean} whether it is the second half of a double tap
 */
export function noteTap({ clientX: x, clientY: y, detail, target }) {
  if (detail === 0 || !(target instanceof Element)) return false;
  const first = recentTap();
  lastTap = { x, y, at: now(), target: target.closest(CONTROL) ?? target, hadDialog: hasDialog() };
  return first !== undefined && Math.hypot(first.x - x, first.y - y) <= STRAY_PX;
}

/** @param {Element | null | undefined} element */
export function holdStill(element, millis = HOLD_MS) {
  element?.animate({ pointerEvents: ["none", "none"] }, millis);
}

/**
 * The other player or the computer can change a row of buttons at any time.
 * @param {Node} node
 */
function holdIfNewButton(node) {
  if (!(node instanceof Element)) return;
  if (node.matches(".panel button")) holdStill(node);
  else if (node.matches(".toast > *")) holdStill(node.querySelector("button"));
}

function holdUnderLastTap() {
  const tap = recentTap();
  if (!tap || (tap.target.isConnected && tap.hadDialog === hasDialog())) return;
  const strays = [0, -STRAY_PX, STRAY_PX];
  const spots = strays.flatMap((dx) => strays.map((dy) => [tap.x + dx, tap.y + dy]));
  const controls = spots.map(([x, y]) => document.elementFromPoint(x, y)?.closest(CONTROL));
  for (const control of new Set(controls)) holdStill(control, tap.at + HOLD_MS - now());
}

function recentTap() {
  return lastTap && now() - lastTap.at < HOLD_MS ? lastTap : undefined;
}

function hasDialog() {
  return document.querySelector("dialog[open]") !== null;
}

/** The clock that the holds run on. */
function now() {
  return Number(document.timeline.currentTime);
}
