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
  for (const element of root.querySelectorAll("[data-style]")) {
    if (element instanceof HTMLElement) element.style.cssText = element.dataset.style ?? "";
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
  const wanted = [...model.childNodes];
  for (const old of olds.slice(wanted.length)) old.remove();
  wanted.forEach((node, index) => {
    const old = olds[index];
    if (!old) parent.appendChild(node);
    else if (old.isEqualNode(node)) return;
    else if (kindOf(old) !== kindOf(node)) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) patchElement(old, node);
    else old.nodeValue = node.nodeValue;
  });
}

/**
 * A button that does something else is another button, and must not inherit focus or a press.
 * @param {Node} node
 */
function kindOf(node) {
  return node instanceof Element
    ? `${node.nodeName} ${node.getAttribute("data-do")}`
    : node.nodeName;
}

/**
 * @param {Element} element
 * @param {Element} model
 */
function patchElement(element, model) {
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    // The tab stop follows focus, not state, and moving it would force a layout.
    if (name !== "tabindex" && element.getAttribute(name) !== value)
      element.setAttribute(name, value);
  }
  if (element instanceof HTMLInputElement) {
    // Once an input has been used, it no longer follows its attributes.
    element.checked = element.defaultChecked;
    const isBeingTyped = element === document.activeElement && element.type === "text";
    if (!isBeingTyped && element.type !== "checkbox") element.value = element.defaultValue;
  }
  // Parts are patched on their own, and another script fills what is to be kept.
  if (!model.matches("[data-part], [data-keep]")) patchChildren(element, model);
}
