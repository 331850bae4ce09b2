// When frames are drawn: while something moves, and for a while after. A hidden or idle game draws nothing.

import { isStill } from "../../ui/pace.js";

const AWAKE_MS = 20_000;
const SLOWING_MS = 2000;
const LONGEST_FRAME_MS = 100;
const THRIFTY_FRAME_MS = 55;
/** How long the water waits for a finger to lift, and then for the tap to be answered. */
const QUIET_MS = { pointerdown: 500, pointerup: 160 };

export class Frames {
  /** The toy's own clock, in seconds. It slows down and stops as the toy comes to rest. */
  seconds = 0;
  /** From 1 in play to 0 at rest. */
  liveliness = 0;
  /** On a slow device, frames in which only the water moves are fewer, and give way to taps. */
  isThrifty = false;
  #isDue = false;
  #request = 0;
  #last = 0;
  #awakeUntil = 0;
  #quietUntil = 0;

  /**
   * @param {(now: number, ms: number, isSteady: boolean) => boolean} draw Says whether anything is on its way.
   * @param {AbortSignal} signal
   */
  constructor(draw, signal) {
    this.draw = draw;
    this.signal = signal;
    for (const [kind, ms] of Object.entries(QUIET_MS)) {
      const ontouch = () => {
        this.#quietUntil = performance.now() + ms;
        if (!isStill()) this.#stayAwake();
      };
      addEventListener(kind, ontouch, { signal, capture: true });
    }
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#request));
  }

  /** Something has changed. */
  wake() {
    this.#isDue = true;
    this.#stayAwake();
  }

  #stayAwake() {
    this.#awakeUntil = performance.now() + AWAKE_MS;
    if (document.hidden) this.#last = 0;
    else if (!this.signal.aborted) this.#request ||= requestAnimationFrame(this.#frame);
  }

  #frame = () => {
    const now = performance.now();
    const ms = this.#last ? now - this.#last : 16;
    const isSpared =
      this.isThrifty && !this.#isDue && (now < this.#quietUntil || (this.#last && ms < THRIFTY_FRAME_MS));
    this.#request = 0;
    if (document.hidden) return;
    if (!isSpared) {
      this.liveliness = isStill() ? 0 : Math.max(0, Math.min(1, (this.#awakeUntil - now) / SLOWING_MS));
      this.seconds += (this.liveliness * Math.min(ms, LONGEST_FRAME_MS)) / 1000;
      this.#isDue = this.draw(now, ms, this.#last > 0);
      this.#last = this.#isDue || this.liveliness ? now : 0;
    }
    if (isSpared || this.#last) this.#request ||= requestAnimationFrame(this.#frame);
  };
}
