// The land's geometry: the terraces, the ground, and the wooden base round it.

/** @import {Point} from "../geometry.js" */
/** @import {Plan} from "./plan.js" */
/** @import {Terrace} from "./terraces.js" */
import { BufferAttribute, BufferGeometry } from "../../vendor/three.js";
import { rgb } from "./carving.js";
import { LOOKS } from "./looks.js";
import { BASE_DEPTH, BASE_RIM, BASE_ROUNDING } from "./plan.js";
import { COS, lift, SIN } from "./projection.js";
import { LOW_CLIFF } from "./rims.js";
import { RISE, ROUNDING } from "./terraces.js";

/** @typedef {[out: number, drop: number, outward: number, upward: number]} Step One line along an edge, and its normal. */

/** @type {Step[]} */
const SLAB_EDGE = [
  [-8, 0, 0, 1],
  [-2, 2.5, 0.6, 0.8],
  [0, 9, 1, 0.1],
  [0, RISE + 1, 1, 0.1],
];
/** @type {Step[]} */
const BASE_EDGE = [
  [-2, 2, -1, 0],
  [-2, -10, -1, 0.2],
  [6, -18, -0.3, 1],
  [BASE_RIM - 10, -18, 0.15, 1],
  [BASE_RIM, -8, 1, 0.4],
  [BASE_RIM, BASE_DEPTH - 14, 1, 0],
  [BASE_RIM - 10, BASE_DEPTH, 0.7, -0.7],
];

/** Each vertex has its `paint`, and its `edge`: how far below its slab's top, how far round it, and 1 on the base. @param {Plan} plan */
export function slabGeometry({ scene, terraces, base }) {
  const { summit, slopes, lowland } = LOOKS[scene.look];
  /** @type {Record<string, number[]>} */
  const lists = { position: [], normal: [], paint: [], edge: [] };
  /** @type {number[]} */
  const corners = [];

  /** @param {Point[]} outline Along the front from the left, then back again. @param {number} height @param {Step[]} steps @param {number} colour @param {Terrace["foot"]} [foot] */
  const addSlab = (outline, height, steps, colour, foot) => {
    const isBase = steps === BASE_EDGE;
    const [first, count] = [lists.position.length / 3, outline.length];
    const points = outline.map((point) => lift(point, height));
    const vertex = (/** @type {number} */ index, step = 0) => first + (index % count) * steps.length + step;
    let round = 0;
    points.forEach(([x, y, z], index) => {
      const [before, after] = [points[(index + count - 1) % count], points[(index + 1) % count]];
      const length = Math.hypot(after[0] - before[0], after[2] - before[2]);
      const [outX, outZ] = [(before[2] - after[2]) / length, (after[0] - before[0]) / length];
      round += Math.hypot(x - before[0], z - before[2]);
      steps.forEach(([out, drop, outward, upward], step) => {
        // A cliff is as tall on the screen as its foot says, by leaning out towards the child.
        const isFoot = foot && step === steps.length - 1 && 2 * index <= count;
        const lean = isFoot ? foot(x) - outline[index][1] - LOW_CLIFF : 0;
        lists.position.push(x + outX * out, y - drop, z + outZ * out + lean / SIN);
        lists.normal.push(outX * outward, upward, outZ * outward);
        lists.paint.push(...rgb(colour));
        lists.edge.push(drop + lean / COS, round, Number(isBase));
        if (!step || (!isBase && step > 2 && outZ < -0.5)) return;
        const [a, b] = [vertex(index, step), vertex(index + 1, step)];
        corners.push(a - 1, a, b, a - 1, b, b - 1);
      });
      if (!isBase && 2 * index < count - 1) {
        const [across, nextAcross] = [vertex(count - index), vertex(count - index - 1)];
        corners.push(across, vertex(index), vertex(index + 1), across, vertex(index + 1), nextAcross);
      }
    });
  };

  const corner = (/** @type {number} */ x) => {
    const fromEnd = Math.min(x - base.left, base.right - x, BASE_ROUNDING);
    return (
      SIN * (BASE_ROUNDING - Math.sqrt(Math.max(0, BASE_ROUNDING ** 2 - (BASE_ROUNDING - fromEnd) ** 2)))
    );
  };
  const [front, back] = [
    (/** @type {number} */ x) => base.bottom - corner(x),
    (/** @type {number} */ x) => base.top + corner(x),
  ];
  const across = columns(base, BASE_ROUNDING, 200);
  /** @type {Point[]} */
  const floor = [
    [base.left, (base.top + base.bottom) / 2],
    ...across.map((x) => /** @type {Point} */ ([x, front(x)])),
    [base.right, (base.top + base.bottom) / 2],
    ...across.map((x) => /** @type {Point} */ ([x, back(x)])).reverse(),
  ];
  addSlab(floor, 0, BASE_EDGE, lowland);
  for (const terrace of terraces)
    addSlab(
      outlineOf(terrace),
      terrace.level * RISE,
      SLAB_EDGE,
      summit[terrace.fromTop] ?? slopes[terrace.level % 2],
      terrace.foot,
    );
  addSlab(floor, 0, [[0, 0, 0, 1]], lowland);

  const geometry = new BufferGeometry().setIndex(corners);
  for (const [name, list] of Object.entries(lists))
    geometry.setAttribute(name, new BufferAttribute(new Float32Array(list), 3));
  return geometry;
}

/** @param {Terrace} terrace @returns {Point[]} */
function outlineOf(terrace) {
  const xs = columns(terrace, ROUNDING, 14);
  /** @param {number[]} list @param {(x: number) => number} edge @returns {Point[]} */
  const along = (list, edge) => list.map((x) => [x, edge(x)]);
  return [...along(xs, terrace.front), ...along(xs.slice(1, -1).reverse(), terrace.back)];
}

/** Closer together towards the round ends. @param {{left: number, right: number}} span @param {number} rounding @param {number} step */
function columns({ left, right }, rounding, step) {
  const end = Array.from({ length: 14 }, (_, index) => rounding * (1 - Math.cos((index * Math.PI) / 28)));
  const count = Math.max(1, Math.round((right - left - 2 * rounding) / step));
  const middle = Array.from(
    { length: count + 1 },
    (_, index) => left + rounding + ((right - left - 2 * rounding) * index) / count,
  );
  return [...end.map((x) => left + x), ...middle, ...end.map((x) => right - x).reverse()];
}
