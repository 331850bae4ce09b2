// Where the scenery stands. Nothing is put where its picture would touch the course.

/** @import {Point} from "../geometry.js" */
/** @import {Ground} from "./plan.js" */
import { distance } from "../geometry.js";
import { LOOKS } from "./looks.js";
import { RISE } from "./terraces.js";

/** The room that each kind takes on the screen at size 1: half its width, its height, and half its foot's width. */
export const SIZES = {
  peak: [150, 200, 0],
  chalet: [66, 112, 50],
  sheep: [44, 66, 26],
  frog: [34, 50, 0],
  swan: [40, 70, 0],
  boat: [62, 120, 0],
  flag: [120, 200, 0],
  lily: [30, 16, 0],
  reeds: [24, 70, 0],
  parasol: [46, 84, 0],
  starfish: [20, 12, 0],
  palm: [58, 124, 12],
  snowman: [34, 96, 22],
  fir: [40, 122, 14],
  tree: [46, 112, 12],
  bush: [32, 38, 20],
  crag: [32, 46, 20],
  flowers: [22, 34, 12],
  grass: [14, 22, 8],
};

/**
 * @typedef {keyof typeof SIZES} PropKind
 * @typedef {{kind: PropKind, at: Point, height: number, size: number, fromTop: number, variety: number}} Prop
 *   `variety` is a number from 0 to 1, by which no two of a kind are alike.
 */

const CELL = 10;

/** @param {Ground} ground @returns {Prop[]} */
export function scatter(ground) {
  const { scene, terraces, base, heightAt } = ground;
  const random = seeded(Math.round(scene.width * 7 + scene.height));
  const isClear = clearOfCourse(ground);
  /** @type {Prop[]} */
  const props = [];
  /** @param {Point} at */
  const terraceAt = (at) =>
    terraces.find(({ level, left, right }) => level * RISE === heightAt(at) && at[0] > left && at[0] < right);
  /** @param {PropKind} kind @param {Point} at */
  const put = (kind, at, size = 1, height = heightAt(at)) =>
    props.push({ kind, at, size, height, fromTop: terraceAt(at)?.fromTop ?? Infinity, variety: random() });
  landmarks(ground, put, isClear);

  /** @param {PropKind} kind @param {Point} at @param {number} size */
  const fits = (kind, [x, y], size) => {
    const [half, tall, foot] = SIZES[kind].map((length) => length * size);
    const [height, fromTop] = [heightAt([x, y]), terraceAt([x, y])?.fromTop ?? Infinity];
    /** @type {Point[]} */
    const feet = [
      [x - foot - 8, y],
      [x + foot + 8, y],
      [x, y - foot * 0.7 - 6],
      [x, y + foot * 0.7 + 10],
    ];
    const isOnBase =
      x > base.left + half + 20 && x < base.right - half - 20 && y > base.top + 50 && y < base.bottom - 34;
    const isHardy = kind === "crag" || kind === "fir";
    const isMild = fromTop > 1 || scene.look !== "alpine";
    const isSmall = tall < 50;
    return (
      (height > 0 || isOnBase) &&
      (kind === "crag" ? fromTop < 3 : isHardy ? height > 0 || y < scene.places[0].y - 160 : isMild) &&
      (kind === "fir" ? isClear(x - half * 0.55, y - tall, x + half * 0.55, y) : true) &&
      isClear(x - half, y - (kind === "fir" ? tall * 0.55 : tall), x + half, y + foot * 0.7) &&
      feet.every((point) => heightAt(point) === height) &&
      props.every((other) => {
        // Trees crowd into woods. Creatures and houses keep their whole picture to themselves.
        const [otherHalf, otherTall] = SIZES[other.kind].map((length) => length * other.size);
        const isWood = ["fir", "tree", "palm", "bush"].includes(other.kind) && kind !== "sheep" && !isSmall;
        if (isWood) return distance(other.at, [x, y]) > (half + otherHalf) * 0.74;
        const [dx, dy] = [Math.abs(other.at[0] - x), y - other.at[1]];
        return dx > (half + otherHalf) * 0.9 || dy > tall + 14 || dy < -otherTall * 0.9;
      })
    );
  };
  const plenty = Math.min(1.1, ((base.right - base.left) * base.bottom) / 4.4e6);
  for (const [kind, usual] of LOOKS[scene.look].props) {
    let left = usual > 4 ? Math.round(usual * plenty) : usual;
    for (let tries = 0; left > 0 && tries < 500 + 60 * usual; tries++) {
      /** @type {Point} */
      const at = [base.left + random() * (base.right - base.left), random() * base.bottom];
      const size = usual > 4 ? 0.72 + 0.5 * random() : 1.15;
      if (!fits(kind, at, size)) continue;
      put(kind, at, size);
      left--;
    }
  }
  return props;
}

/**
 * The peaks, and what tells the three basins apart.
 * @param {Ground} ground @param {(kind: PropKind, at: Point, size?: number, height?: number) => void} put
 * @param {(...box: number[]) => boolean} isClear
 */
function landmarks({ scene, base, coast, heightAt }, put, isClear) {
  for (const [x, y] of scene.summits) {
    const height = heightAt([x, y]);
    put("peak", [x - 8, y - 134], 1.28, height);
    put("peak", [x - 160, y - 100], 0.66, height);
    put("peak", [x + 140, y - 106], 0.82, height);
  }
  const [pond, lake, sea] = scene.places.filter(({ river }) => river === null);
  /** @param {typeof pond} basin @param {number} across @param {number} down @returns {Point} */
  const by = ({ x, y, half }, across, down) => [x + across * half[0], y + down * half[1]];
  put("lily", by(pond, -1.06, 0.42), 1.3);
  put("frog", by(pond, -1.06, 0.42));
  put("lily", by(pond, 1.04, 0.5), 1.2);
  put("frog", by(pond, 1.04, 0.5), 0.9);
  put("lily", by(pond, -0.4, 0.94), 0.8);
  put("lily", by(pond, 0.36, 0.95), 0.7);
  put("reeds", by(pond, -1.12, -0.5));
  put("reeds", by(lake, -0.98, 0.72));
  put("reeds", by(lake, 0.94, 0.8), 0.85);
  if (lake.half[0] > 290) put("swan", [lake.x + Math.max(215, lake.half[0] * 0.62), lake.y + 52]);
  let pole = sea.x + 120;
  while (pole < base.right && !isClear(pole - 14, coast[1] - 160, pole + 100, coast[1] - 66)) pole += 12;
  put("flag", [pole, coast[1] - 10], 1.25);
  put("boat", [Math.min(sea.x + 290, base.right - 90), sea.y + 130]);
  put("parasol", [coast[0] - 36, base.bottom - 44]);
  put("starfish", [coast[0] - 22, sea.y + 40]);
}

/** Whether a box on the screen is clear of the path, the water, and any marble on a space. @param {Ground} ground */
function clearOfCourse({ scene, base, coast }) {
  const [left, top] = [base.left - 200, -400];
  const columns = Math.ceil((base.right + 200 - left) / CELL);
  const taken = new Uint8Array(columns * Math.ceil((base.bottom + 200 - top) / CELL));
  /** @param {number[]} box @param {(cell: number, x: number, y: number) => unknown} test */
  const someCell = ([x0, y0, x1, y1], test) => {
    for (let row = Math.floor((y0 - top) / CELL); top + row * CELL <= y1; row++)
      for (let column = Math.floor((x0 - left) / CELL); left + column * CELL <= x1; column++)
        if (test(row * columns + column, left + (column + 0.5) * CELL, top + (row + 0.5) * CELL)) return true;
    return false;
  };
  /** @param {Point} at @param {number} across @param {number} down */
  const take = ([x, y], across, down) =>
    someCell([x - across, y - down, x + across, y + down], (cell, cellX, cellY) => {
      if (Math.hypot((cellX - x) / across, (cellY - y) / down) < 1) taken[cell] = 1;
    });
  for (const { x, y, half, river } of scene.places)
    if (river === null) take([x, y], half[0] + 26, half[1] + 30);
    else take([x, y - 12], half[0] + 34, 72);
  for (const point of scene.trails.flat()) take(point, 40, 40);
  for (const point of scene.rivers.flat()) take(point, 42, 42);
  for (const [[x, y]] of scene.rivers) take([x, y - 20], 62, 50);
  someCell(
    [coast[0] - 60, coast[1] - 50, base.right + 100, base.bottom + 100],
    (cell) => void (taken[cell] = 1),
  );
  return (/** @type {number[]} */ ...box) => !someCell(box, (cell) => taken[cell]);
}

/** The same board always gets the same scenery. @param {number} seed */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return ((state ^ (state >>> 15)) >>> 0) / 2 ** 32;
  };
}
