// A browser asks for a picture only once, and a class may be waiting to scan this one.

const RETRY_MS = 1500;

export function retryQrCodes() {
  /** @param {Event} event */
  function onError({ target: picture }) {
    if (!(picture instanceof HTMLImageElement && picture.matches(".qr"))) return;
    const askAgain = () => picture.setAttribute("src", picture.getAttribute("src") ?? "");
    setTimeout(() => picture.isConnected && askAgain(), RETRY_MS);
  }
  addEventListener("error", onError, { capture: true });
}
