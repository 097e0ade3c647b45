// Where this release's files are. The exported page carries them inside itself.

/** @type {Record<string, string>} */
const embedded = JSON.parse(document.getElementById("embedded")?.textContent ?? "{}");

/** @param {string} name */
export function asset(name) {
  return embedded[name] ?? new URL(document.body.dataset.assets + name, location.href).href;
}
