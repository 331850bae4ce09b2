// The words of the latest spoken line, and who said it. Its box keeps its size, and long words shrink to fit.

/** @import {LineEvent} from "../audio/voice.js" */
import { wordsOf } from "../audio/lines.js";
import { fill, h } from "../ui/dom.js";
import { icon, picture } from "../ui/icons.js";

const SMALLEST_PERCENT = 60;
/** How long a letter takes to read. */
const LETTER_MS = 70;

export class Caption {
  #speaker = h("span", { class: "speaker" }, icon("sound"));
  #words = h("span");
  #box = h("p", { "data-testid": "caption" }, this.#words);
  element = h("div", { class: "caption", "aria-hidden": "true" }, this.#speaker, this.#box);
  /** With no voice nothing waits, so what was told stays in front of the next prompt. */
  #told = { text: "", until: 0 };
  #isPrompt = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    addEventListener("line", (event) => this.#follow(/** @type {CustomEvent} */ (event).detail), { signal });
    // Measuring here and not in `follow` costs no layout of its own, in the middle of a cascade.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    for (const part of [this.#box, this.#words]) observer.observe(part);
  }

  /** For a prompt that has been answered. */
  dropPrompt() {
    if (this.#isPrompt) this.#words.textContent = "";
  }

  /** @param {LineEvent} event */
  #follow({ fate, kind, lines }) {
    this.element.classList.toggle(
      "speaking",
      fate === "begun" || (fate === "dropped" && this.element.matches(".speaking")),
    );
    if (fate !== "begun" && fate !== "unspoken") return;
    const text = lines.map(wordsOf).join(" ");
    const isKept = fate === "unspoken" && kind === "prompt" && performance.now() < this.#told.until;
    this.#words.textContent = isKept ? `${this.#told.text} ${text}` : text;
    this.#words.style.fontSize = "";
    this.#isPrompt = kind === "prompt";
    if (isKept) return;
    const ms = kind === "rule" ? Infinity : kind === "news" || kind === "roll" ? LETTER_MS * text.length : 0;
    this.#told = { text, until: performance.now() + ms };
    const [subject, level] = lines[0].key.split(".");
    const speaker = subject === "robot" ? `robot-${level}` : /rule|lesson/.test(subject) ? "owl" : "";
    if (speaker !== (this.element.dataset.speaker ?? ""))
      fill(this.#speaker, speaker ? picture(speaker) : icon("sound"));
    this.element.dataset.speaker = speaker;
  }

  #fit() {
    const size = Number.parseFloat(this.#words.style.fontSize || "100");
    const isTooTall = this.#words.offsetHeight > this.#box.clientHeight;
    if (!isTooTall || size <= SMALLEST_PERCENT) return;
    this.#words.style.fontSize = `${size - 10}%`;
    this.#fit();
  }
}
