// The scenery that has a place of its own: the peaks, the waterfall, what tells the basins apart, and some gifts.

/** @import {Point} from "../geometry.js" */
/** @import {Place} from "../../backend/types.js" */
/** @import {Ground} from "./plan.js" */
/** @import {PropKind} from "./scatter.js" */

import { leap } from "../geometry.js";

/**
 * @typedef {(kind: PropKind, at: Point, size?: number, height?: number) => void} Put
 * @typedef {(...box: number[]) => boolean} IsClear
 */

/** @param {Place} basin @param {number} across @param {number} down @returns {Point} */
const by = ({ x, y, half }, across, down) => [x + across * half[0], y + down * half[1]];

/** @param {Ground} ground @param {Put} put @param {IsClear} isClear */
export function landmarks(ground, put, isClear) {
  const { scene, base, coast, gifts, heightAt } = ground;
  const hasWaterfall = scene.look === "jungle" && putWaterfall(ground, put, isClear);
  scene.summits.forEach(([x, y], mountain) => {
    const height = heightAt([x, y]);
    put("peak", [x - 8, y - 134], 1.28, height);
    if (!hasWaterfall || mountain === 0) put("peak", [x - 160, y - 100], 0.66, height);
    if (!hasWaterfall || mountain === 1) put("peak", [x + 140, y - 106], 0.82, height);
  });
  const [pond, lake, sea] = scene.places.filter(({ river }) => river === null);
  if (scene.look === "winter") putIce(pond, lake, put);
  else putPondLife(pond, lake, put);
  let pole = sea.x + 120;
  while (pole < base.right && !isClear(pole - 14, coast[1] - 160, pole + 100, coast[1] - 66)) pole += 12;
  put("flag", [pole, coast[1] - 10], 1.25);
  put("boat", [Math.min(sea.x + 290, base.right - 90), sea.y - 40]);
  if (scene.look === "winter") put("floe", [coast[0] + 50, base.bottom - 50], 1.2);
  else put("starfish", [coast[0] - 22, sea.y + 40]);
  if (scene.look === "alpine" || scene.look === "jungle") put("parasol", [coast[0] - 36, base.bottom - 44]);

  const [[firstX, firstY], [secondX, secondY]] = scene.summits;
  if (gifts.includes("duck")) put("duck", by(lake, -0.78, 1.02), 1.2);
  if (gifts.includes("whale")) put("whale", [sea.x + 90, base.bottom - 44], 0.9);
  if (gifts.includes("rainbow"))
    put("rainbow", [(firstX + secondX) / 2, Math.min(firstY, secondY) - 130], 1, 0);
  if (!gifts.includes("balloon")) return;
  const x = Math.min(secondX + 350, base.right - 80);
  let y = secondY - 30;
  while (!isClear(x - 75, y - 200, x + 75, y)) y -= 10;
  put("balloon", [x, y], 1.15, heightAt([secondX, secondY]) + 400);
}

/** @param {Place} pond @param {Place} lake @param {Put} put */
function putPondLife(pond, lake, put) {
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
}

/** @param {Place} pond @param {Place} lake @param {Put} put */
function putIce(pond, lake, put) {
  for (const side of [-1.08, 1.08]) {
    put("floe", by(pond, side, 0.46));
    put("penguin", by(pond, side, 0.46));
  }
  put("floe", by(lake, 0.86, 0.6), 1.1);
  put("floe", by(lake, -0.9, 0.3), 0.7);
}

/** Between the summits, as high up as there is level ground for its pool. @param {Ground} ground @param {Put} put @param {IsClear} isClear */
function putWaterfall({ scene: { summits, places, rivers }, heightAt }, put, isClear) {
  const x = (summits[0][0] + summits[1][0]) / 2;
  const top = Math.min(summits[0][1], summits[1][1]) - 60;
  for (let size = 1; size > 0.5; size -= 0.1)
    for (let y = top; y < places[0].y - 300; y += 10) {
      const pool = [-100, -50, -15, 15, 50, 100].flatMap((aside) =>
        [-30, 60].map((down) => heightAt([x + aside * size, y + down * size])),
      );
      const isLevel = pool[0] > 0 && pool.every((height) => height === pool[0]);
      if (!isLevel || !isClear(x - 165 * size, y - 290 * size, x + 165 * size, y + 60 * size)) continue;
      put("waterfall", [x, y], size);
      // Its pool feeds the two nearest springs.
      for (const [spring] of rivers.slice(1, 3)) {
        const way = [0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9].map((share) => leap([x, y], spring, share, 0));
        if (
          way
            .slice(0, 2)
            .every(
              ([across, down]) =>
                heightAt([across, down]) > 0 && isClear(across - 9, down - 9, across + 9, down + 9),
            )
        )
          for (const at of way) put("brook", at);
      }
      return true;
    }
  return false;
}
