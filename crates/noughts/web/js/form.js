// A screen of forms: what the last one was answered, and which passwords are shown.

import { ApiError } from "./api.js";
import { draw } from "./page.js";
import { say } from "./words.js";

/** @import { Command, Screen } from "./page.js" */

export class Forms {
  /** @type {{form: string, text: () => string, is_fault: boolean, field?: string} | undefined} */
  #reply;
  /** @type {Set<string>} */
  #revealed = new Set();
  #title;
  #view;
  #left;

  /**
   * @param {string} title its key
   * @param {(forms: string) => string} view
   * @param {AbortSignal} left
   */
  constructor(title, view, left) {
    this.#title = title;
    this.#view = view;
    this.#left = left;
  }

  /**
   * @param {Record<string, Command>} commands
   * @returns {Screen}
   */
  screen(commands) {
    /** @type {Command} */
    const reveal = (name) => {
      if (!this.#revealed.delete(name)) this.#revealed.add(name);
      this.draw();
    };
    return { commands: { ...commands, reveal }, draw: () => this.draw() };
  }

  draw() {
    if (this.#left.aborted) return;
    const reply = this.#reply && { ...this.#reply, text: this.#reply.text() };
    const forms = JSON.stringify({ reply, revealed: [...this.#revealed] });
    draw(this.#view(forms), { title: say(this.#title) });
  }

  /**
   * Makes the command that a form runs.
   * @param {(values: Record<string, string>) => Promise<string | undefined>} send gives the key of the words of success
   * @returns {Command}
   */
  onSubmit(send) {
    return async (_, element) => {
      if (!(element instanceof HTMLFormElement)) return;
      const form = element.dataset.do ?? "";
      const inputs = [...element.querySelectorAll("input")].filter((input) => input.required);
      this.#reply = undefined;
      this.draw();
      try {
        const empty = inputs.find((input) => input.value === "");
        if (empty) throw new ApiError("account.fill_in", "invalid", empty.name);
        const values = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
        const key = await send(Object.fromEntries(values));
        element.reset();
        this.#revealed.clear();
        this.#reply = { form, text: () => (key ? say(key) : ""), is_fault: false };
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const culprit = inputs.find((input) => input.name === error.field);
        this.#reply = { form, text: () => error.message, is_fault: true, field: culprit?.name };
        culprit?.focus();
      }
      this.draw();
    };
  }
}
