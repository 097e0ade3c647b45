// Ways to move along the line, other than by its buttons.

/** Browsers refuse a flood of changes to the address, such as a held arrow key would make. */
const SAVE_STEP_MS = 100;

/**
 * @param {() => void} save writes the step into the address
 * @param {AbortSignal} left
 * @returns {() => void} does so once the stepping has paused
 */
export function whenStill(save, left) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => left.aborted || save(), SAVE_STEP_MS);
  };
}

/**
 * The board keeps the arrow keys while it has the focus, so Page Up and Page Down step from there.
 * @param {KeyboardEvent} event
 * @param {{step: number, length: number}} line
 * @param {(step: number) => void} goTo
 */
export function onStepKey(event, { step, length }, goTo) {
  const { key, target, altKey, metaKey } = event;
  if (!(target instanceof Element) || target.closest("input, dialog") || altKey || metaKey) return;
  /** @type {Record<string, number>} */
  const onBoard = target.matches(".square") ? { PageUp: step - 1, PageDown: step + 1 } : {};
  const wanted =
    onBoard[key] ?? { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: length }[key];
  if (wanted === undefined) return;
  event.preventDefault();
  goTo(wanted);
}

/**
 * Safari on a phone moves a slider only by its thumb, so a tap on the graph is taken here.
 * @param {(step: number) => void} goTo
 * @param {AbortSignal} left
 */
export function watchGraph(goTo, left) {
  /** @param {MouseEvent} event */
  function onClick({ target, clientX, detail }) {
    if (detail === 0 || !(target instanceof HTMLInputElement) || target.id !== "step") return;
    const { x, width } = target.getBoundingClientRect();
    goTo(Math.round(((clientX - x) / width) * Number(target.max)));
  }
  document.addEventListener("click", onClick, { signal: left });
}

/** Scrolls the move list, and never the page. */
export function revealCurrentMove() {
  const list = document.getElementById("moves");
  const move = list?.querySelector("[aria-current]");
  if (!list || !(move instanceof HTMLElement)) return;
  const lowest = move.offsetTop + move.offsetHeight - list.clientHeight;
  list.scrollTop = Math.max(lowest, Math.min(list.scrollTop, move.offsetTop));
}
