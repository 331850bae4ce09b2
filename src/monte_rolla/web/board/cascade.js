// The cascade, worked out as a small simulation. The marble that fell in gathers speed, and pushes each one
// that it meets ahead of it.

/** @import {Point} from "./geometry.js" */
import { distance, leap } from "./geometry.js";

export const TICK_MS = 25;
const FIRST_SPEED = 2;
const TOP_SPEED = 26;
const PULL = 0.34;
const KEPT_AFTER_KNOCK = 0.4;
const TOUCHING = 102;
const KICK = 46;
const KNOCK_TICKS = 6;
const PLOP_TICKS = 13;
export const SIZE = 100;

/**
 * @typedef {{from: Point, along: number}} Rider A marble: where it lies, and how far down the river that is.
 * @typedef {{at: Point, size: number, turn: number, settled: number}} Frame
 *   `settled` runs from 0 at the river's mouth to 1 at rest, wherever in the basin a view puts that marble.
 * @typedef {{kind: "knock" | "plop" | "wake", tick: number, at: Point, rider: number}} Moment
 */

/**
 * @param {Point[]} river Evenly spaced points, from where the first rider fell in.
 * @param {Rider[]} riders The marble that fell in, then those that it sweeps, from the top down.
 * @returns {{frames: Frame[][], moments: Moment[]}} One frame a tick for each rider, and what happens when.
 */
export function planCascade(river, riders) {
  const step = distance(river[0], river[1]);
  const length = step * (river.length - 1);
  /** @param {number} along */
  const pointAt = (along) => {
    const index = Math.min(Math.floor(along / step), river.length - 2);
    return leap(river[index], river[index + 1], along / step - index, 0);
  };
  const states = riders.map((rider) => ({
    ...rider,
    knocked: -1,
    plop: 0,
    frames: /** @type {Frame[]} */ ([]),
  }));
  /** @type {Moment[]} */
  const moments = [];
  let speed = FIRST_SPEED;
  states[0].knocked = 0;
  for (let tick = 0; states.some((state) => state.plop <= PLOP_TICKS); tick++) {
    speed = Math.min(TOP_SPEED, speed + PULL);
    const next = states.findIndex((state) => state.knocked < 0);
    if (next > 0 && tick > 0 && states[next - 1].along + TOUCHING >= states[next].along) {
      states[next].knocked = tick;
      speed *= KEPT_AFTER_KNOCK;
      moments.push({
        kind: "knock",
        tick: states[0].frames.length,
        at: leap(pointAt(states[next - 1].along), states[next].from, 0.5, 0),
        rider: next,
      });
      // All stand still for a moment, so that each knock is seen and heard on its own.
      for (const { frames } of states) frames.push(...Array(KNOCK_TICKS).fill(frames.at(-1)));
    }
    states.forEach((state, index) => {
      const behind = states[index - 1];
      const now = state.frames.length;
      if (state.knocked < 0) {
        state.frames.push({ at: state.from, size: SIZE, turn: 0, settled: 0 });
        return;
      }
      const since = tick - state.knocked;
      // A knocked marble shoots ahead, then settles to the speed of the rest.
      state.along += speed + (behind ? KICK * 0.25 * 0.75 ** since : 0);
      const turn = state.frames.at(-1)?.turn ?? 0;
      if (state.along < length) {
        const [x, y] = pointAt(state.along);
        const jump = behind && since < 8 ? Math.sin((Math.PI * since) / 8) : 0;
        state.frames.push({
          at: [x + 7 * Math.sin(since / 2.5), y],
          size: SIZE + 24 * jump,
          turn: turn + speed * 1.4,
          settled: 0,
        });
        if (!behind && tick % 7 === 6) moments.push({ kind: "wake", tick: now, at: [x, y], rider: index });
        return;
      }
      const share = Math.min(1, ++state.plop / PLOP_TICKS);
      if (state.plop === PLOP_TICKS)
        moments.push({ kind: "plop", tick: now, at: pointAt(length), rider: index });
      state.frames.push({
        at: pointAt(length),
        settled: share,
        size: SIZE + 20 * Math.sin(Math.PI * share),
        turn: turn + (Math.ceil(turn / 360) * 360 - turn) * share,
      });
    });
  }
  return { frames: states.map((state) => state.frames), moments };
}
