// Makes part of the page match new HTML while keeping the nodes that it can,
// so that focus, typing and running animations survive a redraw.

const template = document.createElement("template");

/**
 * What was last drawn in each element: all of it, the outline around its parts, and their elements.
 * @type {WeakMap<Element, {html: string, outline: string, parts: Element[]}>}
 */
const drawn = new WeakMap();

/**
 * Only the parts that changed are parsed. `noughts_view::parts::edges` marks them.
 * @param {Element} root
 * @param {string} html
 */
export function patch(root, html, depth = 1) {
  const before = root.firstChild ? drawn.get(root) : undefined;
  if (html === before?.html) return;
  const pieces = html.split(`<!--${depth}-->`);
  const outline = pieces.filter((_, index) => index % 2 === 0).join("");
  let parts = before?.parts ?? [];
  if (outline !== before?.outline) {
    template.innerHTML = outline;
    patchChildren(root, template.content);
    parts = pieces.length > 1 ? [...root.querySelectorAll(`[data-part="${depth}"]`)] : [];
    if (outline.includes("data-style")) applyStyles(root);
  }
  drawn.set(root, { html, outline, parts });
  for (const [index, part] of parts.entries()) patch(part, pieces[index * 2 + 1], depth + 1);
}

/** @param {Element} root */
function applyStyles(root) {
  for (const element of root.querySelectorAll("[data-style]:not([style])")) {
    const { style, dataset } = /** @type {HTMLElement | SVGElement} */ (element);
    style.cssText = dataset.style ?? "";
  }
}

/**
 * @param {Node} parent
 * @param {Node} model
 */
function patchChildren(parent, model) {
  let place = parent.firstChild;
  for (const node of [...model.childNodes]) {
    if (place?.isEqualNode(node)) {
      place = place.nextSibling;
      continue;
    }
    const kind = kindOf(node);
    let old = place;
    while (old && kindOf(old) !== kind) old = old.nextSibling;
    if (!old) {
      parent.insertBefore(node, place);
      continue;
    }
    removeBetween(place, old);
    place = old.nextSibling;
    if (old instanceof Element && node instanceof Element) patchElement(old, node);
    else old.nodeValue = node.nodeValue;
  }
  removeBetween(place, null);
}

/**
 * @param {ChildNode | null} first
 * @param {ChildNode | null} kept
 */
function removeBetween(first, kept) {
  for (let gone = first; gone && gone !== kept;) {
    const next = gone.nextSibling;
    gone.remove();
    gone = next;
  }
}

/**
 * A node is kept only as one of the same kind. So a button that does something else is another
 * button, and inherits no focus or press.
 * @param {Node} node
 */
function kindOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const purpose = node.getAttribute("data-do") ?? (node.id || node.getAttribute("class"));
  return `${node.nodeName} ${purpose?.split(" ")[0]}`;
}

/**
 * @param {Element} element
 * @param {Element} model
 */
function patchElement(element, model) {
  const keepsStyle = element.getAttribute("data-style") === model.getAttribute("data-style");
  for (const name of element.getAttributeNames()) {
    const isOwn = name === "open" || (name === "style" && keepsStyle);
    if (!isOwn && !model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const name of model.getAttributeNames()) {
    const value = model.getAttribute(name) ?? "";
    // The tab stop follows focus, not state, and moving it would force a layout.
    if (name !== "tabindex" && element.getAttribute(name) !== value)
      element.setAttribute(name, value);
  }
  // Once it has been used, an input no longer follows its attributes. One in a form need not.
  if (element instanceof HTMLInputElement && element.dataset.do) {
    element.checked = element.defaultChecked;
    const isBeingTyped = element === document.activeElement && element.type === "text";
    if (!isBeingTyped && element.type !== "checkbox") element.value = element.defaultValue;
  }
  // Parts are patched on their own, and another script fills what is to be kept.
  if (model.hasAttribute("data-part") || model.hasAttribute("data-keep")) return;
  drawn.delete(element);
  patchChildren(element, model);
}
