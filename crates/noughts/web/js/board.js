// Getting around the board by keyboard. It is one tab stop, and the arrows move within it.

/**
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
  followFocus();
  return true;
}

export function afterBoardDrawn() {
  followFocus();
}

/** The view makes the last move the tab stop, but while the board has focus that is the stop. */
function followFocus() {
  const square = focusedSquare();
  if (!square) return;
  document.querySelector(".square[tabindex='0']")?.setAttribute("tabindex", "-1");
  square.tabIndex = 0;
}

function focusedSquare() {
  const focused = document.activeElement;
  return focused instanceof HTMLButtonElement && focused.matches(".square") ? focused : null;
}
