// The lesson as a game. Each step is played twice from prepared views: the owl shows it, and the learner tries it.

/** @import {PlayRequest} from "../backend/backend.js" */
/** @import {LessonStep} from "../backend/types.js" */
/** @import {GameSource} from "../game/connection.js" */

// Each playing counts its actions from 0. Spacing them out makes the screen set up the next without acting it out.
const SEQ_A_PLAYING = 100;

/** @implements {GameSource} */
export class Lesson {
  online = true;
  onchange = () => {};
  isShowing = true;
  /** Whether the learner has decided otherwise than the step teaches. */
  isOnDetour = false;
  taps = 0;
  #playings = 0;

  /** @param {LessonStep[]} steps @param {number} number */
  constructor(steps, number) {
    this.steps = steps;
    this.number = number;
  }

  get step() {
    return this.steps[this.number];
  }

  get latest() {
    const view = this.#views[this.taps];
    return { ...view, seq: this.#playings * SEQ_A_PLAYING + view.seq };
  }

  get isAtEnd() {
    return this.taps === this.#views.length - 1;
  }

  get isAtDecision() {
    const { detour, views } = this.step;
    return !this.isShowing && !this.isOnDetour && detour.length > 0 && this.taps === views.length - 2;
  }

  /** @param {PlayRequest} request */
  async act(request) {
    const playing = this.#playings;
    await Promise.resolve();
    if (playing !== this.#playings) return;
    this.isOnDetour ||=
      this.isAtDecision && !(request.kind === "move" && request.origin === this.step.origin);
    this.showNext();
  }

  showNext() {
    this.taps++;
    this.onchange();
  }

  /** @param {number} number A step's. @param {boolean} isShowing */
  begin(number, isShowing) {
    Object.assign(this, { number, isShowing, taps: 0, isOnDetour: false });
    this.#playings++;
    this.onchange();
  }

  get #views() {
    const { views, detour, shown } = this.step;
    return this.isShowing ? shown : this.isOnDetour ? [...views.slice(0, -1), ...detour] : views;
  }
}
