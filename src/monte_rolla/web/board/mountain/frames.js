// When frames are drawn: while something moves, and for a while after. A hidden or idle game draws nothing.

import { isStill } from "../../shell/pace.js";

const AWAKE_MS = 20_000;
const SLOWING_MS = 2000;
const LONGEST_FRAME_MS = 100;

export class Frames {
  /** The toy's own clock, in seconds. It slows down and stops as the toy comes to rest. */
  seconds = 0;
  /** From 1 in play to 0 at rest. */
  liveliness = 0;
  #request = 0;
  #last = 0;
  #awakeUntil = 0;

  /** @param {(now: number, ms: number, isSteady: boolean) => boolean} draw Says whether anything is on its way. @param {AbortSignal} signal */
  constructor(draw, signal) {
    this.draw = draw;
    this.signal = signal;
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    addEventListener("pointerdown", () => isStill() || this.wake(), { signal });
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#request));
  }

  wake() {
    this.#awakeUntil = performance.now() + AWAKE_MS;
    if (document.hidden) this.#last = 0;
    else if (!this.signal.aborted) this.#request ||= requestAnimationFrame(this.#frame);
  }

  #frame = () => {
    const now = performance.now();
    const [ms, isSteady] = this.#last ? [now - this.#last, true] : [16, false];
    [this.#request, this.#last] = [0, 0];
    if (document.hidden) return;
    this.liveliness = isStill() ? 0 : Math.max(0, Math.min(1, (this.#awakeUntil - now) / SLOWING_MS));
    this.seconds += (this.liveliness * Math.min(ms, LONGEST_FRAME_MS)) / 1000;
    if (!this.draw(now, ms, isSteady) && !this.liveliness) return;
    this.#last = now;
    this.#request ||= requestAnimationFrame(this.#frame);
  };
}
