// How much is drawn. It only ever steps down, so a slow device does not flicker between two steps.

/** @typedef {{drawsLand: boolean, mostPixels: number}} Step Without `drawsLand`, things move over a cached picture of it. */

/** @type {Step[]} */
const STEPS = [
  { drawsLand: true, mostPixels: 4.2e6 },
  { drawsLand: true, mostPixels: 1.6e6 },
  { drawsLand: false, mostPixels: 0.8e6 },
];
/** Above 33, since a tablet that is saving power draws 30 frames a second by choice. */
const SLOW_MS = 40;
const ENOUGH_MS = 700;
const ENOUGH_FRAMES = 3;

export class Quality {
  #step;
  /** @type {number[]} */
  #gaps = [];

  /** @param {boolean} hasGpu */
  constructor(hasGpu) {
    this.#step = hasGpu ? 0 : STEPS.length - 1;
  }

  get step() {
    return STEPS[this.#step];
  }

  /** @param {number} ms The time from one frame to the next. @returns {boolean} Whether it has stepped down. */
  note(ms) {
    if (this.#step === STEPS.length - 1) return false;
    this.#gaps.push(ms);
    if (this.#gaps.length < ENOUGH_FRAMES || this.#gaps.reduce((sum, gap) => sum + gap) < ENOUGH_MS)
      return false;
    const median = this.#gaps.sort((a, b) => a - b)[(this.#gaps.length - 1) >> 1];
    this.#gaps = [];
    if (median <= SLOW_MS) return false;
    this.#step = median > 3 * SLOW_MS ? STEPS.length - 1 : this.#step + 1;
    return true;
  }
}
