/** @import {Point} from "../types.js" */

/**
 * A piece is 100 picture units wide, so percentages of itself are picture units at any screen size.
 * @param {Point} point @param {number} size
 */
export function pose([x, y], size, turn = 0) {
  return `translate(${x - 50}%, ${y - 50}%) rotate(${turn}deg) scale(${size / 100})`;
}

/** A point on a leap from `a` to `b`. @param {Point} a @param {Point} b @param {number} share @param {number} height @returns {Point} */
export function leap(a, b, share, height) {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share - 4 * height * share * (1 - share)];
}
