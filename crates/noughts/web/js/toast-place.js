// Keeps the toast over the caption, the one place where it hides no message, square or control.

import { byId } from "./page.js";

export function keepToastClear() {
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(place).observe(document.body, changes);
  addEventListener("resize", place);
  addEventListener("scroll", place);
}

function place() {
  const toast = byId("toast");
  document.body.classList.toggle("has-toast", toast.firstChild !== null);
  if (!toast.firstChild) return;
  const caption = document.querySelector(".caption")?.getBoundingClientRect();
  // With no caption in view, the stylesheet puts it at the foot of the window.
  toast.style.cssText =
    caption && caption.top >= 0
      ? `inset: ${caption.top}px auto auto ${caption.left}px; width: ${caption.width}px`
      : "";
}
