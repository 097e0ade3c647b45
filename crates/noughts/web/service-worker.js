// Keeps one release for offline play: the first screen at once, and the rest when the page asks.

import { searchFile } from "./js/search-file.js";

const PATIENCE_MS = 2500;
const THE_REST = "the rest";
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Several copies of noughts may share an origin, each under its own path.
const cachePrefix = `noughts ${home} `;
const cacheName = cachePrefix + RELEASE;
const assets = `${home}assets/${RELEASE}/`;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keep(event.data)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.startsWith(assets)) {
    event.respondWith(asset(request));
  } else if (request.mode === "navigate" && request.url.split(/[?#]/)[0] === home) {
    event.respondWith(page(request));
  }
});

async function install() {
  const cache = await caches.open(cacheName);
  const files = [...FIRST_FILES, ...(Intl.Segmenter ? [] : ["segmenter.js"])];
  await cache.addAll([home, ...files.map((file) => assets + file)]);
  const html = await (await cache.match(home))?.text();
  if (!html?.includes(RELEASE)) throw new Error("The page is from another release.");
  // The kept page can always start in the language that it was drawn in.
  await cache.add(`${assets}${html.match(/lang="([\w-]+)"/)?.[1]}.first.json`);
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string[]} wanted */
async function keep(wanted) {
  /** @param {string[]} files */
  const fetchAll = (files) =>
    Promise.allSettled(files.map((file) => asset(new Request(new URL(file, assets)))));
  await fetchAll(wanted.filter((file) => file !== THE_REST));
  if (!wanted.includes(THE_REST)) return;
  const kept = (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
  // That includes the rest of each language in which the page can start.
  const languages = kept.map((url) => url.replace(".first.json", ".json"));
  await fetchAll([...LATER_FILES, searchFile(), ...languages]);
}

/** @param {Request} request */
async function asset(request) {
  const cache = await caches.open(cacheName);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) cache.put(request, response.clone());
  return response;
}

/**
 * The network comes first, so that a new release arrives with the next visit.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const fresh = fetch(request);
  const kept = await caches.match(home, { cacheName, ignoreVary: true });
  if (!kept) return fresh;
  return new Promise((resolve) => {
    fresh.then(
      (response) => resolve(response.status < 500 ? response : kept),
      () => resolve(kept),
    );
    setTimeout(resolve, PATIENCE_MS, kept);
  });
}
