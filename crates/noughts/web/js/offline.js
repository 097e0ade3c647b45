// Tells the service worker what to keep, beyond what the first screen needs.

/** The computer and the dialogs. They wait for a finished round or a second visit. */
export const THE_REST = "the rest";

/** @type {Set<string>} */
const wanted = new Set();

/** Plain-http addresses have no service workers. */
export function startOffline() {
  if (navigator.serviceWorker?.controller) keepOffline(THE_REST);
  addEventListener("appinstalled", () => keepOffline(THE_REST));
  navigator.serviceWorker?.addEventListener("controllerchange", tell);
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

/** @param {string} file an asset, or `THE_REST` */
export function keepOffline(file) {
  if (wanted.has(file)) return;
  wanted.add(file);
  tell();
}

function tell() {
  if (document.body.dataset.hasServer)
    navigator.serviceWorker?.controller?.postMessage([...wanted]);
}
