// The plan of a board's toy: its terraces, its base, its sea and what stands where. It is pure.

/** @import {Scene, Scenery} from "../../backend/types.js" */
/** @import {Decor} from "../board-view.js" */
/** @import {Point} from "../geometry.js" */
/** @import {Box} from "./projection.js" */
/** @import {Prop} from "./scatter.js" */
/** @import {Terrace} from "./terraces.js" */
import { stretched } from "./projection.js";
import { scatter, SIZES } from "./scatter.js";
import { heightAt, terracesOf } from "./terraces.js";

/**
 * @typedef {object} Ground
 * @property {Scene} scene
 * @property {Scenery[]} gifts What a child has won for this mountain.
 * @property {Terrace[]} terraces
 * @property {Box} base The inside of the wooden base.
 * @property {Point} coast The sea fills the base in front of this point, and to its right.
 * @property {(point: Point) => number} heightAt
 *
 * @typedef {Ground & {props: Prop[], whole: Box, extent: Box}} Plan
 *   `whole` is what a view of the whole mountain shows, and `extent` holds all that is drawn.
 */

export const BASE_RIM = 34;
export const BASE_ROUNDING = 150;
export const BASE_DEPTH = 84;

/** The base is this much wider on the left for a child who has many gifts to stand on it. */
const GIFT_ROOM = 170;

/** @param {Scene} flat @param {Decor} decor @returns {Plan} */
export function planOf(flat, { look, gifts = [] } = {}) {
  const scene = { ...stretched(flat), look: look ?? flat.look };
  const terraces = terracesOf(scene);
  const [pond, sea] = [scene.places[0], scene.places[scene.places.length - 1]];
  const feet = terraces.filter(({ level }) => level === 1);
  const left = Math.min(pond.x - pond.half[0] - 30, ...feet.map((foot) => foot.left));
  const right = Math.max(sea.x + sea.half[0] + 130, ...feet.map((foot) => foot.right));
  const behind = Math.min(...feet.flatMap((foot) => [foot.front(foot.left), foot.front(foot.right)]));
  const summit = Math.min(...scene.summits.map(([, y]) => y));
  const base = {
    left: left - 24 - (gifts.length > 4 ? GIFT_ROOM : 0),
    right: right + 24,
    top: Math.min(behind - 110, pond.y - 300),
    bottom: pond.y + pond.half[1] + 105,
  };
  /** @type {Ground} */
  const ground = {
    scene,
    gifts,
    terraces,
    base,
    coast: [sea.x - sea.half[0] - 20, sea.y - sea.half[1]],
    heightAt: (point) => heightAt(terraces, point),
  };
  const props = scatter(ground);
  const falls = props.filter(({ kind }) => kind === "waterfall");
  const top = Math.min(summit - 390, ...falls.map(({ at, size }) => at[1] - size * SIZES.waterfall[1] - 20));
  return {
    ...ground,
    props,
    whole: {
      left: base.left - BASE_RIM,
      right: base.right + BASE_RIM,
      top,
      bottom: base.bottom + 50,
    },
    extent: { left: base.left - 90, right: base.right + 90, top: top - 50, bottom: base.bottom + 130 },
  };
}
