// Getting around the board, by keyboard and by finger.

import { showDestination } from "./destination.js";

const FINGER_PX = 44;
/** The board and the move that were last scrolled to. */
let revealed = "";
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
 * @param {HTMLButtonElement} button
 * @returns {boolean} whether the tap was taken as aiming
 */
export function aim(button) {
  const isPlayable = button.matches("[data-mover] .square:empty:not(.shut, .aimed)");
  if (!isPlayable || button.offsetWidth >= FINGER_PX) return false;
  pointAt(button.value, "aimed");
  return true;
}

/**
 * Marks one square until the next drawing.
 * @param {string} name
 * @param {"aimed" | "hinted"} mark
 */
export function pointAt(name, mark) {
  pointedAt.get(mark)?.classList.remove(mark);
  const square = document.querySelector(`.square[value=${name}]`);
  square?.classList.add(mark);
  pointedAt.set(mark, square);
  showDestination();
  reveal(square);
}

export function stopPointing() {
  for (const [mark, square] of pointedAt) square?.classList.remove(mark);
  pointedAt.clear();
}

export function afterBoardDrawn() {
  followFocus();
  showDestination();
  const frame = document.querySelector(".frame.large");
  const last = frame?.querySelector(".last");
  const subject = `${frame?.getAttribute("data-style")} ${last?.getAttribute("value")}`;
  if (subject === revealed) return;
  revealed = subject;
  const squares = frame?.querySelectorAll(".square");
  // Measuring forces a layout, which can wait until the browser does one anyway.
  if (squares) requestAnimationFrame(() => reveal(last ?? squares[squares.length >> 1]));
}

/**
 * Scrolls a board that is larger than its frame, but not the page, until the square shows.
 * @param {Element | null} square
 */
function reveal(square) {
  const frame = square?.closest(".frame");
  if (!square || !frame) return;
  const [inner, outer] = [square.getBoundingClientRect(), frame.getBoundingClientRect()];
  const isHidden =
    inner.left < outer.left ||
    inner.right > outer.right ||
    inner.top < outer.top ||
    inner.bottom > outer.bottom;
  if (isHidden)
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
