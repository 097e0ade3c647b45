// Makes part of the page match new HTML while keeping the nodes that it can,
// so that focus, typing and running animations survive a redraw.

const template = document.createElement("template");

/**
 * @param {Element} root
 * @param {string} html
 */
export function patch(root, html) {
  template.innerHTML = html;
  patchChildren(root, template.content);
  for (const element of root.querySelectorAll("[data-style]")) {
    if (element instanceof HTMLElement) element.style.cssText = element.dataset.style ?? "";
  }
}

/**
 * @param {Node} parent
 * @param {Node} model
 */
function patchChildren(parent, model) {
  const olds = [...parent.childNodes];
  const wanted = [...model.childNodes];
  for (const old of olds.slice(wanted.length)) old.remove();
  wanted.forEach((node, index) => {
    const old = olds[index];
    if (!old) parent.appendChild(node);
    else if (old.isEqualNode(node)) return;
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) patchElement(old, node);
    else old.nodeValue = node.nodeValue;
  });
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
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  if (element instanceof HTMLInputElement) {
    // Once an input has been used, it no longer follows its attributes.
    element.checked = element.defaultChecked;
    const isBeingTyped = element === document.activeElement && element.type === "text";
    if (!isBeingTyped && element.type !== "checkbox") element.value = element.defaultValue;
  }
  // Another script fills these.
  if (!model.hasAttribute("data-keep")) patchChildren(element, model);
}
