/** @typedef {[number, number]} Point In a scene's units, in which a marble is about 100 wide. */

/** A point on a leap from `a` to `b`. @param {Point} a @param {Point} b @param {number} share @param {number} height @returns {Point} */
export function leap(a, b, share, height) {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share - 4 * height * share * (1 - share)];
}

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

/** @param {import("../backend/types.js").Scene} scene @param {number} space @returns {Point} */
export function middleOf({ places }, space) {
  return [places[space].x, places[space].y];
}

/** The river's points from where a marble on this space falls in. @param {import("../backend/types.js").Scene} scene @param {number} space */
export function downstream({ places, rivers }, space) {
  const { river, entry } = places[space];
  return rivers[river ?? 0].slice(entry ?? 0);
}

/** What a view has until its board is shown. @type {import("../backend/types.js").Scene} */
export const NO_SCENE = {
  svg: "",
  width: 1,
  height: 1,
  places: [],
  rivers: [],
  trails: [],
  bridges: [],
  summits: [],
  look: "alpine",
  numbers: "",
};
