// Where the scenery stands. Nothing is put where its picture would touch the course.

/** @import {Point} from "../geometry.js" */
/** @import {Ground} from "./plan.js" */
import { distance } from "../geometry.js";
import { landmarks } from "./landmarks.js";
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
  haystack: [38, 62, 28],
  pumpkin: [24, 34, 16],
  igloo: [62, 78, 52],
  ice: [30, 62, 18],
  floe: [40, 16, 0],
  penguin: [30, 62, 16],
  waterfall: [165, 390, 0],
  brook: [26, 20, 0],
  duck: [36, 56, 0],
  toadstools: [42, 58, 26],
  rabbit: [32, 84, 20],
  balloon: [62, 170, 0],
  windmill: [66, 150, 32],
  hedgehog: [42, 52, 26],
  whale: [78, 90, 0],
  tent: [60, 112, 50],
  rainbow: [230, 190, 0],
  cow: [52, 76, 32],
  castle: [68, 136, 54],
  dragon: [60, 100, 30],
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
  /** @type {PropKind[]} */
  const gifts = ground.gifts;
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
    const isMild = fromTop > 1 || scene.look !== "alpine" || gifts.includes(kind);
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
  /** @returns {Point} */
  const anywhere = () => [base.left + random() * (base.right - base.left), random() * base.bottom];
  // A gift must always be there. So the largest choose first, and one that finds no room shrinks until it does.
  const unplaced = gifts.filter((gift) => !props.some(({ kind }) => kind === gift));
  for (const kind of unplaced.sort((a, b) => SIZES[b][1] - SIZES[a][1]))
    for (let size = 1.45; size > 0.3; size -= 0.0002) {
      const at = anywhere();
      if (!fits(kind, at, size)) continue;
      put(kind, at, size);
      break;
    }
  const plenty = Math.min(1.1, ((base.right - base.left) * base.bottom) / 4.4e6);
  for (const [kind, usual] of LOOKS[scene.look].props) {
    let left = usual > 4 ? Math.round(usual * plenty) : usual;
    for (let tries = 0; left > 0 && tries < 500 + 60 * usual; tries++) {
      const at = anywhere();
      const size = usual > 4 ? 0.72 + 0.5 * random() : 1.15;
      if (!fits(kind, at, size)) continue;
      put(kind, at, size);
      left--;
    }
  }
  return props;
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
