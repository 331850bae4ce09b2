// A marble that can move shares a tag with its button, so that a child sees at a glance which is which.

/** @import {Point} from "./geometry.js" */
/** @import {Marble, Marbles} from "./marbles.js" */
import { distance } from "./geometry.js";

/** From above, round both sides. @type {Point[]} */
const SIDES = [
  [0, -1],
  [-0.75, -0.7],
  [0.75, -0.7],
  [-1, 0],
  [1, 0],
];
/** How far a tag's middle is from its marble's, in the layout's units. */
export const TAG_REACH = 92;
const TAG_ROOM = 85;

/** Its picture. A lone move needs none. @param {number | undefined} index @param {number} count Of the moves on offer. */
export const tagOf = (index, count) => (index !== undefined && count > 1 ? `tags/${index}` : undefined);

/** The side on which it hides no space, and seems to belong to no other marble. @param {Marbles} marbles @param {Marble} marble @param {number} earlier How many tags it has already. */
export function tagSide(marbles, marble, earlier) {
  const [x, y] = marbles.point(marble);
  const others = marbles.all.filter((other) => other !== marble).map((other) => marbles.point(other));
  const spaces = marbles.board.scene.places.flatMap(({ river, slots }, space) =>
    river === null || space === marble.space ? [] : slots,
  );
  const room = (/** @type {Point} */ [across, down]) => {
    const gap = (/** @type {Point} */ point) =>
      distance(point, [x + TAG_REACH * across, y + TAG_REACH * down]);
    return Math.min(TAG_ROOM, ...spaces.map(gap), ...others.map((point) => 0.6 * gap(point)));
  };
  return [...SIDES].sort((a, b) => room(b) - room(a))[2 * earlier] ?? SIDES[0];
}
