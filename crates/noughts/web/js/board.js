// Getting around the board, by keyboard and by finger.

import { showDestination } from "./destination.js";

const FINGER_PX = 44;
/** The smallest target that WCAG allows. */
const TINY_PX = 24;
/** @type {Map<string, Element | null>} */
const pointedAt = new Map();

/**
 * The board is one tab stop, and the arrows move within it.
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was for the board
 */
export function onBoardKey(event) {
  const square = focusedSquare();
  const grid = square?.closest("[role=grid]");
  if (!square || !grid || event.altKey || event.metaKey) return false;
  const squares = [...grid.querySelectorAll("button")];
  const width = squares.length / grid.childElementCount;
  const index = squares.indexOf(square);
  const rowStart = index - (index % width);
  const rowEnd = rowStart + width - 1;
  const destination = {
    ArrowLeft: Math.max(index - 1, rowStart),
    ArrowRight: Math.min(index + 1, rowEnd),
    ArrowUp: index - width,
    ArrowDown: index + width,
    Home: event.ctrlKey ? 0 : rowStart,
    End: event.ctrlKey ? squares.length - 1 : rowEnd,
  }[event.key];
  if (destination === undefined) return false;
  event.preventDefault();
  squares[destination]?.focus();
  return true;
}

/**
 * A finger is wider than the squares of a large board, so there the first tap only aims.
 * Where they are tiny, it also zooms in.
 * @param {HTMLButtonElement} button
 * @returns {boolean} whether the tap was taken as aiming
 */
export function aim(button) {
  const isPlayable = button.matches("[data-mover] .square:empty:not(.shut, .aimed)");
  if (!isPlayable || button.offsetWidth >= FINGER_PX) return false;
  const mustZoom = button.offsetWidth < TINY_PX;
  if (mustZoom) document.body.classList.add("zoomed");
  pointAt(button.value, "aimed");
  if (mustZoom) centre(button);
  return true;
}

/**
 * Marks the square that a note names, and shows the coordinates, until the next drawing.
 * @param {string} name
 * @param {"aimed" | "hinted" | "refused"} mark
 */
export function pointAt(name, mark) {
  pointedAt.get(mark)?.classList.remove(mark);
  const square = document.querySelector(`.square[value=${name}]`);
  square?.classList.add(mark);
  pointedAt.set(mark, square);
  document.body.classList.add("pointing");
  showDestination();
}

export function stopPointing() {
  for (const [mark, square] of pointedAt) square?.classList.remove(mark);
  pointedAt.clear();
  document.getElementById("hinted-threats")?.remove();
  document.body.classList.remove("pointing", "zoomed");
}

export function afterBoardDrawn() {
  followFocus();
  showDestination();
}

/** @param {Element} square is scrolled to the middle of the frame, and the page stays still */
function centre(square) {
  const frame = square.closest(".frame");
  if (!frame) return;
  const [inner, outer] = [square.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
}

/** Tabbing back to the board returns to the square that last had focus. */
export function followFocus() {
  // Drawing reuses buttons and leaves their tabindex alone, so it can leave no stop, or several.
  const stops = document.querySelectorAll(".square[tabindex='0']");
  const wanted = focusedSquare() ?? stops[0] ?? document.querySelector(".square");
  for (const stop of stops) if (stop !== wanted) stop.setAttribute("tabindex", "-1");
  if (wanted?.getAttribute("tabindex") === "-1") wanted.setAttribute("tabindex", "0");
}

function focusedSquare() {
  const focused = document.activeElement;
  return focused instanceof HTMLButtonElement && focused.matches(".square") ? focused : null;
}
