// localStorage, carried on in memory when it is blocked or full.

/** Values that are newer than what is stored. @type {Map<string, string | null>} */
const unsaved = new Map();
/** Keys whose stored value must be left alone. @type {Set<string>} */
const frozen = new Set();
/** @type {(() => void) | undefined} */
let warn;

/** @param {() => void} listener called the first time that something can't be stored */
export function onStorageFailure(listener) {
  warn = listener;
}

/** @param {string} key */
export function read(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {any} null if there is no value, or it isn't JSON
 */
export function readJson(key) {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} prefix */
export function keysStartingWith(prefix) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is blocked, so memory holds them all.
  }
  return [...keys].filter((key) => key.startsWith(prefix) && read(key) !== null);
}

/**
 * @param {string} key
 * @param {string | null} value null removes the key
 * @returns {boolean} whether it will outlast the page
 */
export function write(key, value) {
  if (!frozen.has(key) && store(key, value)) {
    unsaved.delete(key);
    return true;
  }
  unsaved.set(key, value);
  warn?.();
  warn = undefined;
  return false;
}

/** Asks the browser not to clear the storage to make room. Some ask the player, so only once. */
export function askToPersist() {
  const key = "noughts.asked-to-persist";
  if (!read(key) && store(key, "true")) navigator.storage?.persist?.().catch(() => {});
}

/**
 * Moves a value that can't be read out of the way, or failing that, protects it where it is.
 * @param {string} key
 */
export function setAside(key) {
  if (!store(`noughts.unreadable.${Date.now()}.${key}`, read(key))) frozen.add(key);
  write(key, null);
}

/**
 * @param {string} prefix
 * @param {() => void} listener called when another tab changes a key that starts with it
 */
export function watch(prefix, listener) {
  window.addEventListener("storage", ({ key }) => (key ?? prefix).startsWith(prefix) && listener());
  // A page that was parked for the back button hears no events meanwhile.
  window.addEventListener("pageshow", (event) => event.persisted && listener());
}

/**
 * @param {string} key
 * @param {string | null} value
 */
function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
