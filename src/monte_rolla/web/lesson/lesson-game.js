// The lesson as a game: it answers each tap with the next prepared view.

/** @import {PlayRequest} from "../backend/backend.js" */
/** @import {LessonStep} from "../backend/types.js" */
/** @import {GameSource} from "../game/connection.js" */

// Each try counts its actions from 0. Spacing them out makes the screen set up the next without acting it out.
const SEQ_A_TRY = 100;

/** @implements {GameSource} */
export class Lesson {
  online = true;
  onchange = () => {};
  /** Whether the learner has decided otherwise than the step teaches. */
  isOnDetour = false;
  #tries = 0;
  #taps = 0;

  /** @param {LessonStep[]} steps @param {number} number */
  constructor(steps, number) {
    this.steps = steps;
    this.number = number;
  }

  get step() {
    return this.steps[this.number];
  }

  get latest() {
    const view = this.#views[this.#taps];
    return { ...view, seq: this.#tries * SEQ_A_TRY + view.seq };
  }

  get isStepOver() {
    return this.#taps === this.#views.length - 1;
  }

  get isAtDecision() {
    return !this.isOnDetour && this.step.detour.length > 0 && this.#taps === this.step.views.length - 2;
  }

  /** @param {PlayRequest} request */
  async act(request) {
    await Promise.resolve();
    this.isOnDetour ||=
      this.isAtDecision && !(request.kind === "move" && request.origin === this.step.origin);
    this.#taps++;
    this.onchange();
  }

  /** To the next step; or after a detour, to the same one again. */
  goOn() {
    this.number += Number(!this.isOnDetour);
    [this.#taps, this.isOnDetour] = [0, false];
    this.#tries++;
  }

  get #views() {
    const { views, detour } = this.step;
    return this.isOnDetour ? [...views.slice(0, -1), ...detour] : views;
  }
}
