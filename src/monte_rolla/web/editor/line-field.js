// The board as a line of text. What is typed here stays until it has been read, however wrong it is.

import { backend } from "../backend/backend.js";
import { mayPass } from "../backend/refusal.js";
import { catalogue } from "../backend/catalogue.js";
import { h } from "../ui/dom.js";
import { showError } from "../ui/errors.js";
import { t } from "../ui/words.js";

export class LineField {
  #input = h("input", {
    type: "text",
    class: "line",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    maxlength: catalogue.limits.board_text,
    onchange: () => this.read(),
  });
  element = h("label", { class: "field" }, t("editor.line"), this.#input);
  #shown = "";
  #refused = "";

  /** @param {{typed: () => void, read: (line: string) => void}} on */
  constructor(on) {
    this.on = on;
    this.#input.addEventListener("input", on.typed);
  }

  /** Whether it holds anything but the draft's line. */
  get differs() {
    return this.#input.value !== this.#shown;
  }

  /** Whether it holds typing that the server has yet to judge. */
  get isUnread() {
    return this.differs && this.#input.value !== this.#refused;
  }

  /** @param {string} line */
  show(line) {
    this.#input.value = this.#shown = this.#refused = line;
    this.#input.removeAttribute("aria-invalid");
  }

  /** @param {() => unknown} again What Try again does. @returns {Promise<boolean>} Whether the draft is now what the field shows. */
  async read(again = () => this.read()) {
    while (this.differs) {
      const text = this.#input.value;
      try {
        const { line } = await backend.readBoard({ board: text });
        if (text === this.#input.value) this.on.read(line);
      } catch (error) {
        if (text !== this.#input.value) continue;
        if (!mayPass(error)) {
          this.#refused = text;
          this.#input.setAttribute("aria-invalid", "true");
        }
        showError(error, again);
        return false;
      }
    }
    this.#input.removeAttribute("aria-invalid");
    return true;
  }
}
