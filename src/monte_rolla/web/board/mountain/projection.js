// The camera looks down from one direction, with no perspective. So a point of Python's layout, lifted to any
// height, is still seen at that point: nothing that lies apart in the layout can overlap on the screen.

/** @import {Scene} from "../../backend/types.js" */
/** @import {Point} from "../geometry.js" */
import { MARBLE_RADIUS } from "./framing.js";

/** @typedef {[number, number, number]} Position In the toy: to the right, up, and towards the child. */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

export const PITCH = 0.8;
/** How tall a level circle looks, and how tall an upright stick. */
export const [SIN, COS] = [Math.sin(PITCH), Math.cos(PITCH)];
/** The layout is drawn this much taller, which makes room for cliffs between its spaces. */
const STRETCH = 1.14;

/** @param {Point} point @param {number} height @returns {Position} */
export function lift([x, y], height) {
  return [x, height, (y + height * COS) / SIN];
}

/** @param {Scene} scene @returns {Scene} */
export function stretched(scene) {
  /** @param {Point} point @returns {Point} */
  const at = ([x, y]) => [x, y * STRETCH];
  return {
    ...scene,
    height: scene.height * STRETCH,
    places: scene.places.map((place) => ({
      ...place,
      y: place.y * STRETCH,
      half: place.river === null ? at(place.half) : [place.half[0], place.half[1] * SIN],
      slots: place.slots.map(at),
    })),
    rivers: scene.rivers.map((river) => river.map(at)),
    trails: scene.trails.map((trail) => trail.map(at)),
    bridges: scene.bridges.map(at),
    summits: scene.summits.map(at),
  };
}

/** @param {Point[]} points @param {number} margin @returns {Box} */
export function boxRound(points, margin = 0) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { left, top, right: Math.max(...xs) + margin, bottom: Math.max(...ys) + margin };
}

/** Where marbles can lie in each basin. @param {Scene} scene */
export function basinsOf({ places }) {
  return places.filter(({ river }) => river === null).map(({ slots }) => boxRound(slots, MARBLE_RADIUS));
}
