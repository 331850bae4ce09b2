// A still picture of a board's toy with no marbles, and where on it they may lie and roll.

/** @import {Scene} from "../../backend/types.js" */
/** @import {Decor} from "../board-view.js" */
/** @import {Point} from "../geometry.js" */
import { MovingParts } from "./moving-parts.js";
import { BASE_DEPTH, BASE_RIM } from "./plan.js";
import { sharedStage } from "./stage.js";

/** @typedef {{box: number[], berths: Point[], river: Point[]}} Stops In the layout's units. `box` is as SVG's `viewBox`. */

/**
 * It borrows the stage, so no board may be on show. Nothing where there is no WebGL.
 * @param {string} line @param {Scene} scene @param {Decor} decor @param {number} pixels Its width.
 * @returns {{address: string, stops: Stops} | undefined}
 */
export function portraitOf(line, scene, decor, pixels) {
  const stage = sharedStage();
  if (!stage) return undefined;
  const toy = stage.toyFor(line, scene, decor);
  const { whole, base } = toy.plan;
  const seen = { ...whole, top: whole.top - 20, bottom: base.bottom + BASE_RIM + 0.7 * BASE_DEPTH };
  new MovingParts(toy).pose(0, { seconds: 0, liveliness: 0 });
  const { places, rivers } = toy.plan.scene;
  const rounded = (/** @type {number[]} */ point) => /** @type {Point} */ (point.map(Math.round));
  return {
    address: stage.photograph(toy, seen, pixels),
    stops: {
      box: [seen.left, seen.top, seen.right - seen.left, seen.bottom - seen.top].map(Math.round),
      berths: places[0].slots.map(rounded),
      river: rivers[0].filter((_, index) => index % 6 === 0).map(rounded),
    },
  };
}
