/** @import {Point} from "../geometry.js" */

/**
 * A piece is 100 picture units wide, so percentages of itself are picture units at any screen size.
 * @param {Point} point @param {number} size
 */
export function pose([x, y], size, turn = 0) {
  return `translate(${x - 50}%, ${y - 50}%) rotate(${turn}deg) scale(${size / 100})`;
}
