// Each mountain is a stack of wooden slabs, cut so that every space lies level on one of them.

/** @import {Scene} from "../../backend/types.js" */
/** @import {Point} from "../geometry.js" */
/** @import {Oval, Rim} from "./rims.js" */
import { boxRound, COS } from "./projection.js";
import { footOf, LOW_CLIFF, routeRim } from "./rims.js";

/**
 * @typedef {object} Terrace A slab's top, as the camera sees it.
 * @property {number} level From 1, on the ground.
 * @property {number} fromTop 0 for its mountain's highest.
 * @property {number} left
 * @property {number} right
 * @property {Rim} front
 * @property {Rim} back
 * @property {Rim} foot Where its cliff meets the slab beneath.
 */

/** @typedef {Omit<Terrace, "foot">} Slab */

/** A slab's thickness. */
export const RISE = LOW_CLIFF / COS;
/** How far a slab's ends curve in. */
export const ROUNDING = 150;
const SPACING = 192;
const SAG = 110;
/** How far behind its front a slab is widest. */
const TIP = 62;
const LEDGE = 34;

/** @param {Scene} scene @returns {Terrace[]} The lowest first. */
export function terracesOf(scene) {
  const courses = [0, 1].map((mountain) => courseOn(scene, mountain));
  const rims = rimsOf(scene, courses);
  const slabs = joined(
    courses.map((course, mountain) => stack(course, rims, scene.summits[mountain])),
    rims,
  );
  return slabs.map((slab) => {
    const beneath = slabs.filter(({ level }) => level === slab.level - 1);
    /** @type {Rim} */
    const below = (x) =>
      slab.level === 1
        ? shoreOf(scene)
        : Math.max(
            ...beneath.map(({ left, right, front }) => (x > left && x < right ? front(x) : -Infinity)),
          );
    return { ...slab, foot: footOf(slab, below, courses.flat()) };
  });
}

/** The height of whatever is seen at a point: a slab's top, its cliff, or the ground. @param {Terrace[]} terraces @param {Point} point */
export function heightAt(terraces, [x, y]) {
  let height = 0;
  for (const { level, left, right, front, back, foot } of terraces) {
    if (x < left || x > right || y < back(x) || y > foot(x)) continue;
    height = Math.max(height, RISE * (level - Math.max(0, y - front(x)) / (foot(x) - front(x))));
  }
  return height;
}

/** @param {Scene} scene */
function shoreOf({ places: [pond] }) {
  return pond.y - pond.half[1];
}

/** What no cliff may cut on one mountain: its spaces, bridges and springs. @param {Scene} scene @param {number} mountain @returns {Oval[]} */
function courseOn({ places, rivers, bridges, trails }, mountain) {
  const isOwn = (/** @type {Point} */ [x, y]) =>
    trails[mountain].some((point) => Math.hypot(point[0] - x, point[1] - y) < 30);
  /** @param {Point} at @param {number} width @param {number} height @returns {Oval} */
  const oval = (at, width, height) => ({ at, half: [width, height] });
  return [
    ...places
      .filter(({ river }) => river !== null && river >> 1 === mountain)
      .map(({ x, y, half, kind }) => oval([x, y], half[0] + (kind === "wave" ? 16 : 9), half[1] + 4)),
    ...bridges.filter(isOwn).map((at) => oval(at, 66, 36)),
    ...rivers.slice(2 * mountain, 2 * mountain + 2).map(([[x, y]]) => oval([x, y - 8], 56, 36)),
  ];
}

/** One rim for each level, which both mountains share, so that neither cuts the other's spaces. @param {Scene} scene @param {Oval[][]} courses */
function rimsOf(scene, courses) {
  const { summits, width } = scene;
  const shore = shoreOf(scene);
  const spans = courses.map((course) => boxRound(course.map(({ at }) => at)));
  const highest = Math.min(...summits.map(([, y]) => y));
  /** @type {Rim[]} */
  const rims = [];
  for (let y = shore - 125; y > highest + 60; y -= SPACING) {
    /** Each mountain's front bulges, and a round valley lies between them. @param {number} x */
    const sag = (x) => {
      const bulges = spans.map(({ left, right }) => ((2 * x - left - right) / (right - left + 100)) ** 2);
      return -Math.log(bulges.reduce((sum, bulge) => sum + Math.exp(-2.5 * bulge), Math.exp(-3.5))) / 2.5;
    };
    const below = rims.at(-1) ?? (() => shore + 10);
    const span = { left: -400, right: width + 400 };
    rims.push(routeRim(span, (x) => y - SAG * sag(x), below, courses.flat()));
  }
  return rims;
}

/** From the top down, since each slab carries the one above. @param {Oval[]} course @param {Rim[]} rims @param {Point} summit */
function stack(course, rims, summit) {
  /** @type {Slab[]} */
  const terraces = [];
  for (let level = rims.filter((rim) => rim(summit[0]) > summit[1] + 40).length; level > 0; level--) {
    const [rim, above] = [rims[level - 1], terraces.at(-1)];
    const own = course.filter(({ at: [x, y] }) => y < rim(x) && !(above && y < rims[level](x)));
    const corners = own.flatMap(({ at: [x, y], half }) =>
      [-1, 1].flatMap((side) => [
        /** @type {Point} */ ([x + side * (half[0] + 18), y]),
        /** @type {Point} */ ([x + side * half[0] * 0.7, y - half[1] - 24]),
        /** @type {Point} */ ([
          x + side * half[0] * 0.7,
          Math.min(y + half[1], rim(x + side * half[0] * 0.7) - 14),
        ]),
      ]),
    );
    const box = boxRound([...corners, [summit[0], rim(summit[0]) - 100]], 24);
    const slab = above
      ? {
          left: Math.min(box.left, above.left - LEDGE),
          right: Math.max(box.right, above.right + LEDGE),
          back: box.top,
        }
      : {
          left: Math.min(box.left, summit[0] - 285),
          right: Math.max(box.right, summit[0] + 285),
          back: summit[1] - 160,
        };
    if (above) slab.back = Math.min(slab.back, ...[above.left, above.right].map((x) => above.front(x) - 10));
    for (let x = slab.left; above && x < slab.right; x += 10)
      slab.back = Math.min(slab.back, rims[level](x) - 20);
    let edges = edgesOf(slab, rim, () => slab.back);
    for (let tries = 0; tries < 40; tries++) {
      const outside = corners.find(([x, y]) => y > edges.front(x) - 6 || y < edges.back(x));
      if (!outside) break;
      if (outside[0] < (slab.left + slab.right) / 2) slab.left -= 8;
      else slab.right += 8;
      edges = edgesOf(slab, rim, () => slab.back);
    }
    terraces.push({ level, fromTop: terraces.length, left: slab.left, right: slab.right, ...edges });
  }
  return terraces;
}

/** Where the mountains meet, their slabs of one level are one piece. @param {Slab[][]} stacks @param {Rim[]} rims */
function joined(stacks, rims) {
  return rims.flatMap((rim, index) => {
    const slabs = stacks.flat().filter(({ level }) => level === index + 1);
    const [a, b] = slabs;
    if (!b || a.right < b.left) return slabs;
    const [backA, backB] = slabs.map(({ left, right, back }) => back((left + right) / 2));
    // The deeper of the two keeps its whole back, and the other slopes up to meet it.
    const from = backA < backB ? a.right - ROUNDING : b.left + ROUNDING - 300;
    const back = (/** @type {number} */ x) =>
      backA + ((backB - backA) * (1 - Math.cos(Math.PI * Math.max(0, Math.min(1, (x - from) / 300))))) / 2;
    const span = { left: a.left, right: b.right };
    return [
      { level: a.level, fromTop: Math.max(a.fromTop, b.fromTop), ...span, ...edgesOf(span, rim, back) },
    ];
  });
}

/** A slab's outline, with its ends rounded. @param {{left: number, right: number}} span @param {Rim} rim @param {Rim} back */
function edgesOf({ left, right }, rim, back) {
  const [leftTip, rightTip] = [left, right].map((x) => Math.max((back(x) + rim(x)) / 2, rim(x) - TIP));
  /** @param {Rim} edge @param {number} rounding @returns {Rim} */
  const rounded = (edge, rounding) => (x) => {
    const fromEnd = Math.max(0, Math.min(x - left, right - x, rounding)) / rounding;
    const tip = x - left < right - x ? leftTip : rightTip;
    return tip + (edge(x) - tip) * Math.sqrt(1 - (1 - fromEnd) ** 2);
  };
  const front = rounded(rim, ROUNDING);
  // The front never passes the shared rim, which is what keeps the spaces below it clear.
  return {
    front: (/** @type {number} */ x) => Math.min(front(x), rim(x)),
    back: rounded(back, Math.min(2.2 * ROUNDING, (right - left) / 2)),
  };
}
