// Makes part of the page match new HTML while keeping the nodes that it can,
// so that focus, typing and running animations survive a redraw.

const template = document.createElement("template");

/** Stands before and after the contents of each `data-part` element, such as a row of the board. */
const PART_EDGE = "<!--part-->";
/** @type {WeakMap<Element, string>} */
const drawnParts = new WeakMap();

/**
 * @param {Element} root
 * @param {string} html
 */
export function patch(root, html) {
  // Parsing is most of the cost of a large board, so only the parts that changed are parsed.
  const pieces = html.split(PART_EDGE);
  patchHtml(root, pieces.filter((_, index) => index % 2 === 0).join(""));
  root.querySelectorAll("[data-part]").forEach((part, index) => {
    const contents = pieces[index * 2 + 1];
    if (drawnParts.get(part) !== contents) patchHtml(part, contents);
    drawnParts.set(part, contents);
  });
  for (const element of root.querySelectorAll("[data-style]:not([style])")) {
    const { style, dataset } = /** @type {HTMLElement | SVGElement} */ (element);
    style.cssText = dataset.style ?? "";
  }
}

/**
 * @param {Element} parent
 * @param {string} html
 */
function patchHtml(parent, html) {
  template.innerHTML = html;
  patchChildren(parent, template.content);
}

/**
 * @param {Node} parent
 * @param {Node} model
 */
function patchChildren(parent, model) {
  // The server's first paint still has the edges of the parts in it.
  const olds = [...parent.childNodes].filter((node) => !(node instanceof Comment));
  for (const node of [...model.childNodes]) {
    const kind = kindOf(node);
    const passed = olds.splice(0, olds.findIndex((old) => kindOf(old) === kind) + 1);
    const old = passed.pop();
    for (const gone of passed) gone.remove();
    if (!old) parent.insertBefore(node, olds[0] ?? null);
    else if (old.isEqualNode(node)) continue;
    else if (old instanceof Element && node instanceof Element) patchElement(old, node);
    else old.nodeValue = node.nodeValue;
  }
  for (const gone of olds) gone.remove();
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
  for (const { name, value } of model.attributes) {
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
  if (!model.matches("[data-part], [data-keep]")) patchChildren(element, model);
}
