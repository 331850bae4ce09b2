// The line that says what is going on. Its box keeps its size, and long words shrink to fit.

import { h } from "../shell/dom.js";

const SHRINKS = [1, 0.9, 0.8, 0.7, 0.6];

export class Caption {
  #words = h("span");
  element = h("p", { class: "caption", "aria-hidden": "true" }, this.#words);

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /** @param {string} text */
  say(text) {
    this.#words.textContent = text;
    this.#fit();
  }

  #fit() {
    for (const shrink of SHRINKS) {
      this.#words.style.fontSize = `${shrink}em`;
      if (
        this.#words.offsetHeight <= this.element.clientHeight &&
        this.#words.scrollWidth <= this.element.clientWidth
      )
        return;
    }
  }
}
