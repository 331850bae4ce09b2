// For a child who waits: the hand points again, and the prompt is said a few more times.

/** @import {Line} from "../audio/lines.js" */
import { sound } from "../audio/sound.js";
import { say } from "../audio/voice.js";
import { replayAnimations } from "../ui/dom.js";

const NUDGE_MS = 7000;
const SPOKEN_NUDGES = 3;

export class Nudge {
  /** What she has been asked, and has yet to do. @type {Line | undefined} */
  prompt;
  #spokenLeft = 0;
  #timer = 0;

  /** @param {HTMLElement} element @param {AbortSignal} signal */
  constructor(element, signal) {
    this.element = element;
    // Any touch shows that the child is still there.
    for (const sign of ["pointerdown", "keydown"]) addEventListener(sign, () => this.#postpone(), { signal });
    document.addEventListener("visibilitychange", () => this.#postpone(), { signal });
  }

  /** @param {Line} prompt */
  start(prompt, spoken = SPOKEN_NUDGES) {
    [this.prompt, this.#spokenLeft] = [prompt, spoken];
    this.#postpone();
  }

  stop() {
    this.prompt = undefined;
    this.#postpone();
  }

  point() {
    this.element.classList.add("nudging");
    replayAnimations(this.element);
  }

  #postpone() {
    clearTimeout(this.#timer);
    this.element.classList.remove("nudging");
    if (this.prompt) this.#timer = setTimeout(() => this.#nudge(), NUDGE_MS);
  }

  #nudge() {
    this.#postpone();
    if (!this.prompt || document.hidden || document.querySelector("dialog[open]")) return;
    this.point();
    if (this.#spokenLeft-- <= 0) return;
    sound.nudge();
    say("prompt", this.prompt);
  }
}
