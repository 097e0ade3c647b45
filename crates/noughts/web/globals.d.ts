interface Window {
  /** What was clicked before the code had loaded. */
  earlyClicks?: Element[];
  /** Set by start.js, and called by early.js. */
  launch?: (succeed: () => void, fail: (reason: "download" | "broken") => void) => void;
}

/** In the service worker: the release's id, which the server writes before the code. */
declare const RELEASE: string;
/** In the service worker, from the bundler: the assets of the first screen. */
declare const FIRST_FILES: string[];
/** The others that are of use without a server. */
declare const LATER_FILES: string[];
