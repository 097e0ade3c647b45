// A tap never lands on something that has only just appeared under it. Such a control lets the
// pointer pass for a moment, and looks no different. The keyboard is not affected.

const HOLD_MS = 500;
/** On a slow device or network, what a tap brings can take this long to come. */
const EFFECT_MS = 2000;
/** How far the second tap of two may stray from the first. */
const STRAY_PX = 16;
const CONTROL = "[role=gridcell], button, a, label, summary";

/** @type {{x: number, y: number, at: number, target: Element, hadDialog: boolean, held: Set<Element>} | undefined} */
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
  const first = tapWithin(HOLD_MS);
  const tapped = target.closest(CONTROL) ?? target;
  lastTap = { x, y, at: now(), target: tapped, hadDialog: hasDialog(), held: new Set() };
  return first !== undefined && Math.hypot(first.x - x, first.y - y) <= STRAY_PX;
}

/** @param {Element | null | undefined} element */
export function holdStill(element) {
  element?.animate({ pointerEvents: ["none", "none"] }, HOLD_MS);
}

/**
 * The other player or the computer can change a row of buttons at any time.
 * @param {Node} node
 */
function holdIfNewButton(node) {
  if (!(node instanceof Element)) return;
  if (node.matches(".stage button:not(.square)")) holdStill(node);
  else if (node.matches(".toast > *")) holdStill(node.querySelector("button"));
}

function holdUnderLastTap() {
  const tap = tapWithin(EFFECT_MS);
  if (!tap || (tap.target.isConnected && tap.hadDialog === hasDialog())) return;
  const strays = [0, -STRAY_PX, STRAY_PX];
  const spots = strays.flatMap((dx) => strays.map((dy) => [tap.x + dx, tap.y + dy]));
  for (const [x, y] of spots) {
    const control = document.elementFromPoint(x, y)?.closest(CONTROL);
    if (!control || tap.held.has(control)) continue;
    tap.held.add(control);
    holdStill(control);
  }
}

/** @param {number} millis */
function tapWithin(millis) {
  return lastTap && now() - lastTap.at < millis ? lastTap : undefined;
}

function hasDialog() {
  return document.querySelector("dialog[open]") !== null;
}

/** The clock that the holds run on. */
function now() {
  return Number(document.timeline.currentTime);
}
