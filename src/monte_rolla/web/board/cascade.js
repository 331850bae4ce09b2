// The cascade, worked out as a small simulation and then handed to the browser's compositor.
// The marble that fell in gathers speed, and pushes each one that it meets ahead of it.

/** @import {Point} from "../types.js" */
import { leap } from "./pose.js";

export const TICK_MS = 25;
const FIRST_SPEED = 2;
const TOP_SPEED = 26;
const PULL = 0.34;
const KEPT_AFTER_KNOCK = 0.4;
const TOUCHING = 90;
const KICK = 46;
const KNOCK_TICKS = 6;
const PLOP_TICKS = 13;
export const SIZE = 100;

/**
 * @typedef {{from: Point, along: number, rest: Point, restSize: number}} Rider
 *   A marble: where it lies, how far down the river that is, and where it comes to rest.
 * @typedef {{at: Point, size: number, turn: number}} Frame
 * @typedef {{kind: "knock" | "plop" | "wake", tick: number, at: Point}} Beat
 */

/** @param {Point[]} river Evenly spaced points. */
export function stepOf([a, b]) {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

/**
 * @param {Point[]} river From where the first rider fell in.
 * @param {Rider[]} riders The marble that fell in, then those that it sweeps, from the top down.
 * @returns {{frames: Frame[][], beats: Beat[]}} One frame a tick for each rider, and what happens when.
 */
export function planCascade(river, riders) {
  const step = stepOf(river);
  const length = step * (river.length - 1);
  /** @param {number} distance */
  const pointAt = (distance) => {
    const index = Math.min(Math.floor(distance / step), river.length - 2);
    return leap(river[index], river[index + 1], distance / step - index, 0);
  };
  const states = riders.map((rider) => ({
    ...rider,
    knocked: -1,
    plop: 0,
    frames: /** @type {Frame[]} */ ([]),
  }));
  /** @type {Beat[]} */
  const beats = [];
  let speed = FIRST_SPEED;
  states[0].knocked = 0;
  for (let tick = 0; states.some((state) => state.plop <= PLOP_TICKS); tick++) {
    speed = Math.min(TOP_SPEED, speed + PULL);
    const next = states.findIndex((state) => state.knocked < 0);
    if (next > 0 && tick > 0 && states[next - 1].along + TOUCHING >= states[next].along) {
      states[next].knocked = tick;
      speed *= KEPT_AFTER_KNOCK;
      beats.push({
        kind: "knock",
        tick: states[0].frames.length,
        at: leap(pointAt(states[next - 1].along), states[next].from, 0.5, 0),
      });
      // All stand still for a moment, so that each knock is seen and heard on its own.
      for (const { frames } of states) frames.push(...Array(KNOCK_TICKS).fill(frames.at(-1)));
    }
    states.forEach((state, index) => {
      const behind = states[index - 1];
      const now = state.frames.length;
      if (state.knocked < 0) {
        state.frames.push({ at: state.from, size: SIZE, turn: 0 });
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
        });
        if (!behind && tick % 7 === 6) beats.push({ kind: "wake", tick: now, at: [x, y] });
        return;
      }
      const share = Math.min(1, ++state.plop / PLOP_TICKS);
      if (state.plop === PLOP_TICKS) beats.push({ kind: "plop", tick: now, at: state.rest });
      state.frames.push({
        at: leap(pointAt(length), state.rest, share, 46),
        size: SIZE + (state.restSize - SIZE) * share + 20 * Math.sin(Math.PI * share),
        turn: turn + (Math.ceil(turn / 360) * 360 - turn) * share,
      });
    });
  }
  return { frames: states.map((state) => state.frames), beats };
}
