// A palette of symbols is one tab stop, and the arrows move within it.

const COLUMNS = 7;

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was for a palette
 */
export function onPaletteKey(event) {
  const { target } = event;
  if (!(target instanceof HTMLButtonElement && target.matches(".palette > *"))) return false;
  const buttons = [...(target.parentElement?.querySelectorAll("button") ?? [])];
  const index = buttons.indexOf(target);
  const destination = {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    ArrowUp: index - COLUMNS,
    ArrowDown: index + COLUMNS,
    Home: 0,
    End: buttons.length - 1,
  }[event.key];
  if (destination === undefined) return false;
  event.preventDefault();
  const next = buttons[destination] ?? target;
  for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
  next.focus();
  return true;
}
