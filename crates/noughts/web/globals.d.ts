interface Window {
  /** What was clicked before the code had loaded. */
  earlyClicks?: Element[];
  /** Set by start.js, and called by early.js. */
  launch?: (succeed: () => void, fail: (reason: "download" | "broken") => void) => void;
}

/** In the service worker: the release's id, which the server writes before the code. */
declare const RELEASE: string;
/** In the service worker: the assets that are of use without a server, from the bundler. */
declare const OFFLINE_FILES: string[];
