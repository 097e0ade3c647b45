// Inlined in the page: the board is there before the rest of the code, and clicks must not be lost.
window.earlyClicks = [];
addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (button && window.earlyClicks?.at(-1) !== button) window.earlyClicks?.push(button);
});

// The first paint is an empty board. Hold it back a moment if something else is about to replace it.
try {
  if (location.hash || location.search || localStorage.length) {
    document.documentElement.className = "restoring";
  }
} catch {
  // Storage is blocked, so there is nothing to restore.
}
