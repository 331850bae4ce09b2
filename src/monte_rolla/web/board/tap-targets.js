// What a tap means: the thing that is drawn under it, or beside it if nothing is. It is pure.

/** @import {Point} from "./geometry.js" */
/** @import {Target} from "./board-view.js" */

/** @typedef {Target & {at: Point, half: Point}} Drawn An oval on the screen: a marble, with its colour, or a space. */

const FINGER_PIXELS = 26;

/** @param {Point} tap @param {Drawn[]} drawn Every marble and every space. @returns {Drawn | undefined} */
export function drawnAt(tap, drawn) {
  /** @param {Drawn} thing How far outside its edge, in pixels. */
  const gap = ({ at, half }) => {
    const [dx, dy] = [tap[0] - at[0], tap[1] - at[1]];
    const out = Math.hypot(dx / half[0], dy / half[1]);
    return out ? Math.hypot(dx, dy) * (1 - 1 / out) : -Math.min(...half);
  };
  const near = drawn.filter((thing) => gap(thing) <= FINGER_PIXELS).sort((a, b) => gap(a) - gap(b));
  const marbles = near.filter((thing) => thing.colour);
  // Marbles lie over spaces. A tap on a space, just beside a marble on it, is for that marble.
  if (marbles.length && gap(marbles[0]) <= 0) return marbles[0];
  return marbles.find(({ space }) => space === near[0].space) ?? near[0];
}

/** The targets that a tap means. A marble also stands for its space. @template {Target} T @param {Point} tap @param {Drawn[]} drawn @param {T[]} targets */
export function tapped(tap, drawn, targets) {
  const thing = drawnAt(tap, drawn);
  return targets.filter(
    ({ space, colour }) => space === thing?.space && (!colour || colour === thing.colour),
  );
}
