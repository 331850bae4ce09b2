// A picture of distances, from which shaders paint the path and the water with sharp edges at any zoom.
// Red: to the path. Green: to the water. Blue: to whatever stands in the water. Alpha: nearness to a cliff's foot.

/** @import {Point} from "../geometry.js" */
/** @import {Plan} from "./plan.js" */
import { BASE_ROUNDING } from "./plan.js";
import { SIN } from "./projection.js";

/** Distances are kept up to this far inside and outside. */
export const RANGE = 64;
export const PLANK_HALF_WIDTH = 17;
const MOST_CELLS = 640;
const [PATH, WATER, OBSTACLE, FOOT] = [0, 1, 2, 3];

/** @param {Plan} plan */
export function groundMap({ scene, extent, terraces, base, coast, props }) {
  const { left, top, right, bottom } = extent;
  const cell = Math.max(4, (right - left) / MOST_CELLS, (bottom - top) / MOST_CELLS);
  const [columns, rows] = [Math.ceil((right - left) / cell), Math.ceil((bottom - top) / cell)];
  const values = new Float32Array(4 * columns * rows).fill(RANGE);

  /**
   * Join a shape to a channel. With `blend`, the two flow together as drops do.
   * @param {number} channel @param {number[]} box @param {(x: number, y: number) => number} distanceTo
   */
  const add = (channel, [x0, y0, x1, y1], distanceTo, blend = 0) => {
    const [first, last] = [
      Math.max(0, Math.floor((x0 - left) / cell)),
      Math.min(columns - 1, (x1 - left) / cell),
    ];
    for (let row = Math.max(0, Math.floor((y0 - top) / cell)); row < rows && top + row * cell < y1; row++) {
      for (let column = first; column <= last; column++) {
        const index = 4 * (row * columns + column) + channel;
        const [old, own] = [
          values[index],
          distanceTo(left + (column + 0.5) * cell, top + (row + 0.5) * cell),
        ];
        const overlap = blend && Math.max(0, blend - Math.abs(old - own));
        values[index] = Math.min(old, own) - (overlap && (overlap * overlap) / (4 * blend));
      }
    }
  };
  /** @param {number} channel @param {Point} a @param {Point} b @param {number} radius */
  const addStroke = (channel, [ax, ay], [bx, by], radius) => {
    const [dx, dy, reach] = [bx - ax, by - ay, radius + 34];
    const box = [
      Math.min(ax, bx) - reach,
      Math.min(ay, by) - reach,
      Math.max(ax, bx) + reach,
      Math.max(ay, by) + reach,
    ];
    add(channel, box, (x, y) => {
      const share = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
      return Math.sqrt((x - ax - share * dx) ** 2 + (y - ay - share * dy) ** 2) - radius;
    });
  };
  /** @param {number} channel @param {Point} at @param {Point} half */
  const addOval = (channel, [cx, cy], [across, down], blend = 0, wobble = 0) => {
    const box = [cx - across - RANGE, cy - down - RANGE, cx + across + RANGE, cy + down + RANGE];
    const distanceTo = (/** @type {number} */ x, /** @type {number} */ y) => {
      const [u, v] = [(x - cx) / across, (y - cy) / down];
      const out = Math.sqrt(u * u + v * v);
      const slope = Math.sqrt((u / across) ** 2 + (v / down) ** 2) / out || 1 / down;
      return (out - 1) / slope + wobble * Math.sin(x / 47) * Math.cos(y / 61);
    };
    add(channel, box, distanceTo, blend);
  };

  for (const trail of scene.trails)
    trail.slice(1).forEach((point, index) => addStroke(PATH, trail[index], point, 25));
  for (const river of scene.rivers)
    river
      .slice(1)
      .forEach((point, index) => addStroke(WATER, river[index], point, Math.min(32, 22 + 2 * index)));
  for (const { x, y, half, kind, river } of scene.places) {
    if (river === null) addOval(WATER, [x, y + 8], [half[0] + 22, half[1] + 8], 40, 6);
    else if (kind === "stone" || kind === "wave") addOval(WATER, [x, y + 3], [58, 47], 16);
    else addOval(PATH, [x, y + 1], [half[0] + 7, half[1] + 8], 14);
    if (kind === "stone" || kind === "wave") addOval(OBSTACLE, [x, y + 3], [kind === "wave" ? 49 : 44, 37]);
  }
  for (const { kind, at, size } of props)
    if (kind === "waterfall") addOval(WATER, [at[0], at[1] + 6 * size], [112 * size, 48 * size]);
    else if (kind === "brook") addOval(WATER, at, [22, 20], 20);
  const sea = [coast[0] - 2 * RANGE, coast[1] - 2 * RANGE, right, bottom];
  const shore = { left: coast[0], top: coast[1], right: right + 400, bottom: bottom + 400 };
  add(WATER, sea, (x, y) => toBox(shore, 150, x, y) + 7 * Math.sin((x - y) / 52), 30);
  add(OBSTACLE, sea, (x, y) => -toBox({ ...base, bottom: base.bottom - 14 }, BASE_ROUNDING, x, y, SIN));
  for (const [x, y] of scene.bridges) {
    const deck = { left: x - 56, right: x + 56, top: y - 50, bottom: y + 26 };
    add(OBSTACLE, [x - 90, y - 80, x + 90, y + 70], (px, py) => toBox(deck, 8, px, py));
  }
  for (const [a, b] of fords(scene)) {
    addStroke(WATER, a, b, 44);
    addStroke(OBSTACLE, a, b, PLANK_HALF_WIDTH - 2);
  }
  for (const [x, y] of jetties(scene)) addStroke(OBSTACLE, [x, y - 20], [x, y - 4], 28);
  for (const [[x, y]] of scene.rivers) addOval(OBSTACLE, [x, y - 26], [50, 30]);
  for (const { left: from, right: to, front, foot } of terraces) {
    for (let x = left + (Math.ceil((from - left) / cell) + 0.5) * cell; x < to; x += cell) {
      const [high, low] = [front(x) - 8, foot(x)];
      const farness = (/** @type {number} */ y) => (y < low ? (low - y) / (low - high) : (y - low) / 40);
      add(FOOT, [x, high, x, low + 40], (_, y) => RANGE * (2 * farness(y) - 1));
    }
  }
  const bytes = new Uint8ClampedArray(values.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = (values[index] / RANGE + 1) * 127.5;
  return {
    bytes: new Uint8Array(bytes.buffer),
    columns,
    rows,
    area: [left, top, columns * cell, rows * cell],
  };
}

/** Where the path goes along the river, from one stone or wave to the next, it takes a plank. @param {Plan["scene"]} scene @returns {[Point, Point][]} */
export function fords(scene) {
  const { places } = scene;
  const isWet = (/** @type {string} */ kind) => kind === "stone" || kind === "wave";
  const shores = jetties(scene);
  return places.slice(1).flatMap((to, index) => {
    const from = places[index];
    const isAlongRiver = isWet(from.kind) && isWet(to.kind) && from.river === to.river;
    const isAtShore = (isWet(from.kind) && to.river === null) || (isWet(to.kind) && from.river === null);
    const [a, b] = [from, to].map(({ x, y, river }) =>
      river === null ? shores[from.river ?? to.river ?? 0] : [x, y],
    );
    const onwards = Math.sign(b[1] - a[1]);
    /** @type {[Point, Point]} */
    const plank = [
      [a[0], a[1] + (from.river === null ? 12 : 35) * onwards],
      [b[0], b[1] - (to.river === null ? 12 : 35) * onwards],
    ];
    return isAlongRiver || isAtShore ? [plank] : [];
  });
}

/** Where the path meets a basin. @param {Plan["scene"]} scene @returns {Point[]} */
export function jetties({ trails, places }) {
  const [pond, lake, sea] = places.filter(({ river }) => river === null);
  const ends = trails.flatMap((trail) => [trail, [...trail].reverse()]);
  return [pond, lake, lake, sea].map(({ x, y, half, kind }, index) => {
    const across = kind === "sea" ? 0 : Math.min(0.9, Math.abs(ends[index][0][0] - x) / (half[0] + 22));
    const shore = y + 14 - (half[1] + 6) * Math.sqrt(1 - across * across);
    return [(ends[index].find((point) => point[1] < shore) ?? ends[index][0])[0], shore];
  });
}

/** The distance to a box with round corners. @param {import("./projection.js").Box} box @param {number} radius @param {number} x @param {number} y */
function toBox({ left, top, right, bottom }, radius, x, y, squash = 1) {
  const across = Math.max(left - x, x - right) + radius;
  const down = Math.max(top - y, y - bottom) / squash + radius;
  return (
    Math.sqrt(Math.max(across, 0) ** 2 + Math.max(down, 0) ** 2) +
    Math.min(Math.max(across, down), 0) -
    radius
  );
}
