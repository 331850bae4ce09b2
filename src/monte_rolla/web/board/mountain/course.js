// The solids that the game is played on: hollows, stones, bridges, planks and springs.

/** @import {Point} from "../geometry.js" */
/** @import {Ring, Warp} from "./carving.js" */
/** @import {Plan} from "./plan.js" */
import { distance } from "../geometry.js";
import { Carving } from "./carving.js";
import { fords, jetties, PLANK_HALF_WIDTH } from "./ground-map.js";
import { lift, SIN } from "./projection.js";

const [PLANK, RAIL] = [0xd9854a, 0xfff3d6];
/** From the middle outwards, so that the rim is drawn over the bowl. @type {Ring[]} */
const HOLLOW = [
  [0, -17, 0xfff0c8],
  [16, -14.5, 0xffeabb],
  [27, -7, 0xf5d49a],
  [33, 2, 0xe4b678],
  [34.5, 5, 0xfffbec],
  [38.5, 6.5, 0xfffef6],
  [42, 3.5, 0xfff6de],
  [43.5, -1, 0x8a4a22],
];
const LIP = [0, 0, 0, 0, 0, 15, 21, 22];
/** A whirlpool turns in a hollow too, so that it is seen to be a space. @type {Ring[]} */
const POOL = HOLLOW.map(([radius, height, colour], ring) => [radius, height, ring < 4 ? 0x1668c0 : colour]);
/** @type {Ring[]} */
const STONE = [
  [44, -14, 0x4c5c7e],
  [45, -6, 0x777e9c],
  [41, 3, 0xa9adc4],
  [33, 8, 0xd2d4e2],
  [26, 7, 0xc3c6d8],
  [16, 2, 0xa3a8c0],
  [0.01, 0, 0xa9aec5],
];
/** How high a stone's top is above the water. */
export const STONE_HEIGHT = 14;

/** Hollows are sunk into the slabs, so they are drawn through them. @param {Plan} plan */
export function hollowGeometry(plan) {
  const carving = new Carving();
  plan.scene.places.forEach(({ kind, x, y }, space) => {
    if (kind !== "meadow" && kind !== "double" && kind !== "wave") return;
    const spout = spouted(onwards(plan, space), (ring) => LIP[ring] * (kind === "double" ? 0.6 : 1));
    /** @type {Warp} */
    const warp = (point, angle, ring) => {
      const [across, up, down] = spout(point, angle, ring);
      const middle = Math.max(-1, Math.min(1, (2.6 * across) / Math.max(HOLLOW[ring][0], 16)));
      return [across + (kind === "double" ? 31 * middle : 0), up, down];
    };
    const [at, size] = [lift([x, y], plan.heightAt([x, y])), kind === "wave" ? 1.13 : 1];
    carving.turn(kind === "wave" ? POOL : HOLLOW, { at, size, sides: 24, warp, isInsideOut: true });
  });
  return carving.geometry();
}

/** @param {Carving} carving @param {Plan} plan */
export function carveCourse(carving, plan) {
  const { scene, heightAt } = plan;
  scene.places.forEach(({ kind, x, y }, space) => {
    if (kind !== "stone") return;
    const spout = spouted(onwards(plan, space), (ring) => (ring < 4 ? 9 : 0));
    /** @type {Warp} */
    const warp = ([across, up, down], angle, ring) => {
      const bulge = 1 + (ring < 4 ? 0.04 * Math.sin(5 * angle + space) : 0);
      return spout([across * bulge, up, down * bulge], angle, ring);
    };
    carving.turn(STONE, { at: lift([x, y], heightAt([x, y]) + STONE_HEIGHT), sides: 20, warp });
  });
  for (const at of scene.bridges) carving.group({ at: lift(at, heightAt(at)) }, () => bridge(carving));
  for (const [from, to] of fords(scene)) plank(carving, from, to, heightAt);
  for (const at of jetties(scene)) {
    carving.group({ at: lift(at, 0) }, () => {
      carving.block(PLANK, { at: [0, 4, 0], size: [27, 5, 30] });
      for (const x of [-27, 27]) carving.peg(RAIL, { at: [x, 0, 22], size: [6, 24, 6], sides: 8 });
    });
  }
  for (const [at] of scene.rivers) carving.group({ at: lift(at, heightAt(at)) }, () => spring(carving));
}

/**
 * It bends over a terrace's edge. Here the path runs in the river, often against it, so an inlaid arrow shows the way on.
 * @param {Carving} carving @param {Point} from @param {Point} to @param {Plan["heightAt"]} heightAt
 */
function plank(carving, from, to, heightAt) {
  const length = distance(from, to);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const [start, tail, tip, end] = [-4, length / 2, length / 2 + 13, length + 12];
  /** @param {number} first @param {number} last @param {number} colour @returns {Ring[]} */
  const stretch = (first, last, colour) => {
    const count = Math.ceil((last - first) / 14);
    return Array.from({ length: count + 1 }, (_, ring) => [
      1,
      first + ((last - first) * ring) / count,
      colour,
    ]);
  };
  /** @type {Warp} */
  const warp = ([under, along, aside]) => {
    const across = PLANK_HALF_WIDTH * Math.sign(aside) * Math.abs(aside) ** 0.4;
    const swept = along - 0.8 * Math.abs(across);
    /** @type {Point} */
    const middle = [from[0] + dx * swept, from[1] + dy * swept];
    const height = heightAt(middle) + (under < -0.5 ? 14 : 4);
    return lift([middle[0] - dy * across, middle[1] + dx * across], height);
  };
  const rings = [
    ...stretch(start, tail, PLANK),
    ...stretch(tail + 0.5, tip, RAIL),
    ...stretch(tip + 0.5, end, PLANK),
  ];
  carving.turn(rings, { sides: 8, warp });
}

/** The direction in which the path leaves a space, as an angle on the level. @param {Plan} plan @param {number} space */
function onwards({ scene }, space) {
  const { x, y, river } = scene.places[space];
  const trail = scene.trails[(river ?? 0) >> 1];
  const gaps = trail.map((point) => distance(point, [x, y]));
  const [aheadX, aheadY] = trail[Math.min(gaps.indexOf(Math.min(...gaps)) + 4, trail.length - 1)];
  return Math.atan2((aheadY - y) / SIN, aheadX - x);
}

/** Draws a round thing out to a lip, as of a jug, which shows the way on. @param {number} heading @param {(ring: number) => number} reach @returns {Warp} */
function spouted(heading, reach) {
  return ([x, y, z], angle, ring) => {
    const lip = Math.max(0, 1 - Math.min(angle, 2 * Math.PI - angle) / 0.8) ** 1.7;
    const radius = Math.hypot(x, z) + reach(ring) * lip;
    return [radius * Math.cos(angle + heading), y, radius * Math.sin(angle + heading)];
  };
}

/** One arched board with two rails. Separate planks would look like something to count. @param {Carving} carving */
function bridge(carving) {
  /** @param {number} colour @param {number} height @param {number} z @param {number} thick @param {number} wide */
  const arch = (colour, height, z, thick, wide) => {
    /** @type {Ring[]} */
    const rings = [-56, -55, -40, -20, 0, 20, 40, 55, 56].map((along) => [
      Math.abs(along) > 55 ? 0.01 : 1,
      along,
      colour,
    ]);
    /** @type {Warp} */
    const warp = ([a, along, b]) => {
      const squared = (/** @type {number} */ part) => Math.sign(part) * Math.abs(part) ** 0.35;
      return [along, height + 14 * (1 - (along / 56) ** 2) - thick * squared(a), z + wide * squared(b)];
    };
    carving.turn(rings, { sides: 12, warp });
  };
  arch(PLANK, 2, 0, 5, 30);
  for (const z of [-30, 30]) {
    arch(RAIL, 20, z, 4, 4);
    for (const x of [-48, 0, 48])
      carving.peg(0xe9cf9f, { at: [x, x ? 0 : 14, z], size: [4, x ? 24 : 20, 4] });
  }
}

/** The water comes out of a little cave. @param {Carving} carving */
function spring(carving) {
  carving.ball(0x22406b, { at: [0, 0, -20], size: [25, 30, 12] });
  const boulders = [
    [-34, 6, -12, 20],
    [35, 5, -10, 18],
    [-22, 30, -26, 20],
    [20, 31, -27, 22],
    [0, 18, -48, 32],
  ];
  boulders.forEach(([x, y, z, size], index) =>
    carving.ball(index % 2 ? 0x9795b8 : 0xaaa8c8, {
      at: [x, y, z],
      size: [size, size * 0.9, size * 0.85],
      sides: 9,
    }),
  );
}
