// Inlined in the page, in the oldest syntax: it must run in the browsers that it turns away.

(function () {
  var RETRIES = 5;
  var RETRY_MS = 1000;
  var PATIENCE_MS = 20000;
  var RETRIES_KEY = "noughts.retries";
  var REASONS = {
    old: "This browser is too old. The game needs Safari or iOS 16, Chrome 103, Firefox 115 or newer.",
    wasm: "This browser has WebAssembly switched off, and the game needs it.",
    download: "Part of the game didn’t download. Check your connection.",
    slow: "The game is taking a long time to download. Check your connection, or keep waiting.",
    broken: "Something went wrong while it was starting."
  };
  var root = document.documentElement;
  var isFileMissing = false;

  // The board is there before the rest of the code, and clicks must not be lost.
  window.earlyClicks = [];
  addEventListener("click", function (event) {
    var clicks = window.earlyClicks;
    var target = /** @type {Element} */ (event.target);
    var button = clicks && target.closest && target.closest("button");
    if (clicks && button && clicks[clicks.length - 1] !== button) clicks.push(button);
  });

  // The first paint is an empty board. Hold it back a moment if something is about to replace it.
  try {
    if (location.hash || location.search || localStorage.length) root.className = "restoring";
  } catch (_blocked) {
    // There is nothing to restore.
  }

  /** @param {keyof typeof REASONS} reason */
  function explain(reason) {
    var screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
    root.className = "failed";
    screen.innerHTML =
      '<div class="sheet"><h2>The game didn’t start</h2><p role="alert">' +
      REASONS[reason] +
      '</p><button class="primary">Try again</button></div>';
    screen.getElementsByTagName("button")[0].onclick = reload;
  }

  function reload() {
    location.reload();
  }

  /** While the nodes behind a proxy run two releases, another try may reach the right one. */
  function retry() {
    try {
      var retries = Number(sessionStorage.getItem(RETRIES_KEY));
      if (retries >= RETRIES) return;
      sessionStorage.setItem(RETRIES_KEY, String(retries + 1));
      setTimeout(reload, RETRY_MS);
    } catch (_blocked) {
      // With no count, it might never stop.
    }
  }

  /** @param {"download" | "broken"} reason */
  function fail(reason) {
    explain(reason);
    if (reason === "download") retry();
  }

  function succeed() {
    try {
      sessionStorage.removeItem(RETRIES_KEY);
    } catch (_blocked) {
      // Nothing was counted.
    }
  }

  /** By MDN's data, these arrived with the oldest browsers on the browserslist. */
  function isNewEnough() {
    var hasTimeout = "AbortSignal" in window && "timeout" in AbortSignal;
    return hasTimeout && ("Segmenter" in Intl || "toSorted" in []);
  }

  addEventListener(
    "error",
    function (event) {
      var element = /** @type {HTMLLinkElement} */ (event.target);
      if (element.id === "code" || element.rel === "stylesheet") isFileMissing = true;
    },
    true
  );

  // By now start.js has run, if it is ever going to.
  addEventListener("DOMContentLoaded", function () {
    if (!isNewEnough()) return explain("old");
    if (!window.WebAssembly) return explain("wasm");
    if (isFileMissing) return fail("download");
    if (!window.launch) return fail("broken");
    window.launch(succeed, fail);
  });

  setTimeout(function () {
    if (window.earlyClicks && root.className !== "failed" && document.body) explain("slow");
  }, PATIENCE_MS);
})();
