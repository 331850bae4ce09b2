// What the creatures have in common: eyes, a smile, and ways of answering a poke.

/** @import {Carving, Warp} from "./carving.js" */
/** @import {Position} from "./projection.js" */
import { painted } from "./carving.js";

/** @typedef {{carve(carving: Carving): void, answer(share: number): number[], floats?: "water" | "air"}} Species
 * `answer` gives the leap's height, the turn and the roll, at a share of the way through. */

export const [WHITE, DARK] = [0xffffff, 0x3a3047];

/** @param {Carving} carving @param {Position} at @param {number} size */
export function eye(carving, [x, y, z], size) {
  carving.ball(WHITE, { at: [x, y, z], size, sides: 8 });
  carving.ball(DARK, { at: [x, y + size * 0.4, z + size * 0.5], size: size * 0.56, sides: 7 });
}

/** @param {Carving} carving @param {Position} at @param {number} half */
export function smile(carving, at, half) {
  /** @type {Warp} */
  const warp = ([x, along, z]) => [
    along * half,
    0.45 * half * (along * along - 1) - x,
    z - 0.2 * half * along * along,
  ];
  carving.turn(painted(DARK, [0, -1, 1.3, -0.9, 1.5, -0.5, 1.5, 0, 1.5, 0.5, 1.3, 0.9, 0, 1]), {
    at,
    sides: 4,
    warp,
  });
}

export const arc = (/** @type {number} */ share) => 4 * share * (1 - share);
export const ease = (/** @type {number} */ share) => share * share * (3 - 2 * share);
export const somersault = (/** @type {number} */ share) => [110 * arc(share), 0, 2 * Math.PI * ease(share)];
export const pirouette = (/** @type {number} */ share) => [14 * arc(share), 2 * Math.PI * ease(share), 0];
/** @param {number} share */
export const skip = (share) => [
  48 * Math.abs(Math.sin(2 * Math.PI * share)),
  0,
  0.3 * Math.sin(4 * Math.PI * share),
];
/** @param {number} share */
export const rock = (share) => [10 * arc(share), 0, 0.45 * Math.sin(5 * Math.PI * share) * (1 - share)];
