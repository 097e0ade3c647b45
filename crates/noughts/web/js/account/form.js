// Forms that say beside the field what went wrong, and keep what was typed when it does.

import { ApiError } from "../api.js";
import { el, icon } from "../dom.js";

/** @import { Command } from "../page.js" */

/**
 * @param {string} command
 * @param {string} submitLabel
 * @param {HTMLElement[]} fields
 */
export function form(command, submitLabel, ...fields) {
  return el(
    "form",
    { "data-do": command, method: "post", novalidate: "" },
    ...fields,
    el("button", { class: "primary" }, submitLabel),
    el("p", { class: "outcome", "aria-live": "polite" }),
  );
}

/**
 * @param {string} label
 * @param {{name: string} & Record<string, string>} attributes the name is the API's
 * @param {string} [help]
 */
export function field(label, attributes, help = "") {
  const id = `field-${attributes.name}`;
  const plainTyping = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const input = el("input", {
    id,
    type: "text",
    required: "",
    "aria-describedby": `${id}-error ${id}-help`,
    ...plainTyping,
    ...attributes,
  });
  return el(
    "div",
    { class: "field" },
    el("label", { for: id }, label),
    attributes.type === "password" ? withRevealer(input) : input,
    el("p", { id: `${id}-error`, class: "error", role: "alert" }),
    el("p", { id: `${id}-help` }, help),
  );
}

/**
 * @param {string} label
 * @param {string} name the API's
 * @param {string} help
 */
export function checkbox(label, name, help) {
  const id = `field-${name}`;
  const input = el("input", { id, name, type: "checkbox", "aria-describedby": `${id}-help` });
  return el(
    "div",
    { class: "field" },
    el("label", { class: "check" }, input, label),
    el("p", { id: `${id}-help` }, help),
  );
}

/** @param {HTMLInputElement} input */
function withRevealer(input) {
  const words = { "aria-label": "Show password", title: "Show password" };
  const button = el("button", { type: "button", class: "round", ...words }, icon("values"));
  /** @param {boolean} isShown */
  const reveal = (isShown) => {
    input.type = isShown ? "text" : "password";
    button.setAttribute("aria-pressed", String(isShown));
  };
  reveal(false);
  button.addEventListener("click", () => reveal(input.type === "password"));
  return el("div", { class: "password" }, input, button);
}

/**
 * Makes the command that a form runs.
 * @param {(values: Record<string, string>) => Promise<string | undefined>} send gives the words of success
 * @returns {Command}
 */
export function onSubmit(send) {
  return async (_, form) => {
    if (!(form instanceof HTMLFormElement)) return;
    const inputs = [...form.querySelectorAll("input")].filter(
      (input) => !input.hidden && input.type !== "checkbox",
    );
    const outcome = /** @type {HTMLElement} */ (form.querySelector(".outcome"));
    outcome.textContent = "";
    for (const input of inputs) mark(input, "");
    try {
      const empty = inputs.find((input) => input.value === "");
      if (empty) throw new ApiError("Fill this in first.", "invalid", empty.name);
      const values = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
      const success = await send(Object.fromEntries(values));
      form.reset();
      outcome.textContent = success ?? "";
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const culprit = inputs.find((input) => input.name === error.field);
      if (!culprit) return outcome.append(el("span", { class: "error" }, error.message));
      mark(culprit, error.message);
      culprit.focus();
    }
  };
}

/**
 * @param {HTMLInputElement} input
 * @param {string} fault empty when there is none
 */
function mark(input, fault) {
  input.setAttribute("aria-invalid", String(fault !== ""));
  input.closest(".field")?.querySelector(".error")?.replaceChildren(fault);
}
