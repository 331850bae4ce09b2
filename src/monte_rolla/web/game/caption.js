// The line that says what is going on. Its box keeps its size, and long words shrink to fit.

import { h } from "../ui/dom.js";

const SMALLEST_PERCENT = 60;

export class Caption {
  #words = h("span");
  element = h("p", { class: "caption", "aria-hidden": "true" }, this.#words);

  constructor() {
    // Measuring here and not in `say` costs no layout of its own, in the middle of a cascade.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    for (const part of [this.element, this.#words]) observer.observe(part);
  }

  /** @param {string} text */
  say(text) {
    this.#words.textContent = text;
    this.#words.style.fontSize = "";
  }

  #fit() {
    const size = Number.parseFloat(this.#words.style.fontSize || "100");
    const isTooTall = this.#words.offsetHeight > this.element.clientHeight;
    if (!isTooTall || size <= SMALLEST_PERCENT) return;
    this.#words.style.fontSize = `${size - 10}%`;
    this.#fit();
  }
}
