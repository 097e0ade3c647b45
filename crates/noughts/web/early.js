// Inlined in the page, in the oldest syntax: it must run in the browsers that it turns away.

(function () {
  var RETRIES = 5;
  var RETRY_MS = 1000;
  var PATIENCE_MS = 20000;
  var RETRIES_KEY = "noughts.retries";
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
    var isElsewhere = location.hash || /[?&][tr]=/.test(location.search);
    if (isElsewhere || location.protocol === "file:" || localStorage.length)
      root.className = "restoring";
    root.setAttribute("data-theme", localStorage.getItem("noughts.look.theme") || "auto");
  } catch (_blocked) {
    // There is nothing to restore.
  }

  /** @param {"old" | "wasm" | "download" | "slow" | "broken"} reason */
  function explain(reason) {
    var screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
    var sheets = /** @type {HTMLElement} */ (document.getElementById("failures"));
    root.className = "failed";
    screen.innerHTML = String(sheets.getAttribute("data-" + reason));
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
