// Where the camera looks, and how it gets there. Nobody has to handle it.

/** @import {Point} from "../geometry.js" */
/** @import {Framing, Viewport, Subject} from "./framing.js" */
/** @import {Box} from "./projection.js" */
import { frame, isCascade, isCramped, shows } from "./framing.js";
import { boxRound } from "./projection.js";

const MARGIN = { play: 95, count: 70, cascade: 150, chase: 130 };
/** The camera covers most of its way in a few of these. */
const EASE_MS = 130;
/** The toy runs on under the caption, which hides this many pixels of it. */
const CAPTION_HEIGHT = 50;

export class Camera {
  /** @type {Viewport} */
  viewport = { width: 1, height: 1 };
  /** Whether the whole mountain stays in view, by its button or because the camera is to be still. */
  isWhole = false;
  /** @type {Subject | null} */
  #subject = null;
  /** What stays in view in a puzzle or while she builds, but for a cascade. @type {Subject | null} */
  #scope = null;
  /** It follows a point that itself follows the goal, so that it starts as gently as it stops. @type {Framing[]} */
  #trail = [];

  /** @param {Box} whole @param {Box[]} basins */
  constructor(whole, basins = []) {
    this.whole = whole;
    this.basins = basins;
  }

  get isCramped() {
    return isCramped(this.viewport, this.whole);
  }

  /** Counting needs spaces that a finger can tell apart, even from a still camera. */
  get isClose() {
    const follows = this.isCramped && !this.hasScope;
    return this.isCounting || (!this.isWhole && (follows || isCascade(this.#subject)));
  }

  get hasScope() {
    return Boolean(this.#scope);
  }

  get goal() {
    return frame(this.viewport, this.whole, this.isClose ? this.#subject : this.#scope);
  }

  get now() {
    return this.#trail[1] ?? this.goal;
  }

  get isChasing() {
    return this.#subject?.purpose === "chase";
  }

  get isCounting() {
    return this.#subject?.purpose === "count";
  }

  /** @param {Point[]} points @param {Subject["purpose"]} purpose */
  lookAt(points, purpose) {
    const subject = { box: boxRound(points, MARGIN[purpose]), purpose };
    if (purpose === "play") subject.box.bottom = this.#bottomWithBasins(subject);
    const [before, after] = [this.goal, frame(this.viewport, this.whole, subject)];
    const isSeen = purpose === this.#subject?.purpose && before.scale > 0.9 * after.scale;
    if (!isSeen || purpose === "chase" || !shows(this.viewport, before, subject.box)) this.#subject = subject;
  }

  /** A basin under the caption would seem to have lost marbles, so it is taken in. @param {Subject} subject */
  #bottomWithBasins(subject) {
    const { x, y, scale } = frame(this.viewport, this.whole, subject);
    const [across, down] = [this.viewport.width / 2, this.viewport.height / 2 + CAPTION_HEIGHT];
    const reached = this.basins.filter(
      ({ left, top, right }) => Math.max(left - x, x - right) * scale < across && (top - y) * scale < down,
    );
    return Math.max(subject.box.bottom, ...reached.map(({ bottom }) => bottom));
  }

  /** @param {Point[]} points With none, the whole mountain. */
  stayOn(points) {
    this.#scope = { box: points.length ? boxRound(points, MARGIN.play) : this.whole, purpose: "play" };
  }

  /** As many of the points as fit, in their order. It stays put while the first two are in view. @param {Point[]} points */
  countAlong(points) {
    const boxOf = (/** @type {number} */ count) => boxRound(points.slice(0, count), MARGIN.count);
    if (this.isCounting && shows(this.viewport, this.goal, boxOf(2))) return;
    for (let count = points.length; count > 0; count--) {
      this.#subject = { box: boxOf(count), purpose: "count" };
      if (shows(this.viewport, this.goal, this.#subject.box)) return;
    }
  }

  /** Back from a cascade or a count. */
  relax() {
    this.#subject &&= { ...this.#subject, purpose: "play" };
  }

  /** @param {number} ms @param {boolean} glides Or else it cuts. @returns {boolean} Whether it is still on its way. */
  advance(ms, glides) {
    const goal = glides ? this.goal : { ...this.goal, lean: 0 };
    const share = 1 - Math.exp(-ms / EASE_MS);
    const ahead = towards(this.#trail[0] ?? goal, goal, share);
    const now = towards(this.#trail[1] ?? goal, ahead, share);
    const gap = Math.hypot(
      now.x - goal.x,
      now.y - goal.y,
      900 * Math.log(now.scale / goal.scale),
      90 * (now.lean - goal.lean),
    );
    const isThere = !glides || gap < 1;
    this.#trail = isThere ? [goal, goal] : [ahead, now];
    return !isThere;
  }
}

/** @param {Framing} from @param {Framing} to @param {number} share @returns {Framing} */
function towards(from, to, share) {
  const mix = (/** @type {keyof Framing} */ key) => from[key] + (to[key] - from[key]) * share;
  // The width in view is what changes evenly. Then a point that both framings show is never lost on the way.
  return {
    x: mix("x"),
    y: mix("y"),
    lean: mix("lean"),
    scale: 1 / ((1 - share) / from.scale + share / to.scale),
  };
}
