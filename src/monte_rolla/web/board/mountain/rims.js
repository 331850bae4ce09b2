// Where a terrace's front edge runs, with its cliff passing between the spaces, and how far down that cliff reaches.

/** @import {Point} from "../geometry.js" */

/** @typedef {{at: Point, half: Point}} Oval */
/** @typedef {(x: number) => number} Rim */

/** A cliff's least and greatest height on the screen. It is as tall as the spaces below it allow. */
export const [LOW_CLIFF, TALL_CLIFF] = [24, 92];
const [COLUMN, ROW] = [12, 6];
const ROWS = 49;
const STEEPEST = 6;
const LEAST_TREAD = 40;

/**
 * The cheapest line from left to right.
 * @param {{left: number, right: number}} span @param {Rim} wanted @param {Rim} below The rim of the terrace beneath.
 * @param {Oval[]} obstacles
 */
export function routeRim(span, wanted, below, obstacles) {
  const columns = columnsOf(span).map((x) => {
    const barred = [...spansAt(x, obstacles), [below(x) - LEAST_TREAD, Infinity]];
    const first = Math.round(wanted(x) / ROW) - (ROWS - 1) / 2;
    const costs = Array.from({ length: ROWS }, (_, row) => {
      const y = (first + row) * ROW;
      let cost = ((y - wanted(x)) / 55) ** 2;
      for (const [top, bottom] of barred) {
        if (bottom < y - 16) continue;
        const [above, room] = [y - bottom, top - y];
        cost += 4 * Math.max(0, Math.min(-above, LOW_CLIFF - room));
        cost += room > 0 ? 4 * Math.max(0, 1 - room / TALL_CLIFF) ** 2 : 4 * Math.min(1, 1 - above / 16);
      }
      return cost;
    });
    return { first, costs, from: new Int16Array(ROWS) };
  });
  columns.slice(1).forEach((column, index) => {
    const before = columns[index];
    for (let row = 0; row < ROWS; row++) {
      let least = Infinity;
      for (let step = -STEEPEST; step <= STEEPEST; step++) {
        const other = column.first + row + step - before.first;
        const cost = other >= 0 && other < ROWS ? before.costs[other] + 1.3 * step * step : Infinity;
        if (cost < least) [least, column.from[row]] = [cost, other];
      }
      column.costs[row] += least;
    }
  });
  const { costs } = columns[columns.length - 1];
  const ys = columns.map(() => 0);
  let row = costs.indexOf(Math.min(...costs));
  for (let index = ys.length - 1; index >= 0; row = columns[index--].from[row])
    ys[index] = (columns[index].first + row) * ROW;
  return through(span, ys, 6);
}

/** @param {{left: number, right: number, front: Rim}} slab @param {Rim} below @param {Oval[]} obstacles @returns {Rim} */
export function footOf(slab, below, obstacles) {
  const rooms = columnsOf(slab).map((x) => {
    const tops = spansAt(x, obstacles).flatMap(([top, bottom]) =>
      bottom > slab.front(x) + 14 ? [top - 8] : [],
    );
    return Math.min(TALL_CLIFF, Math.min(...tops, below(x) - LEAST_TREAD) - slab.front(x));
  });
  const eased = rooms.map((_, index) =>
    Math.max(
      LOW_CLIFF,
      Math.min(...rooms.map((room, other) => Math.max(LOW_CLIFF, room) + 1.1 * (other - index) ** 2)),
    ),
  );
  const height = through(slab, eased, 6);
  return (x) => slab.front(x) + height(x);
}

/** @param {{left: number, right: number}} span */
function columnsOf({ left, right }) {
  return Array.from({ length: Math.ceil((right - left) / COLUMN) + 1 }, (_, index) => left + index * COLUMN);
}

/** The top and bottom of each obstacle that a column crosses. @param {number} x @param {Oval[]} obstacles */
function spansAt(x, obstacles) {
  return obstacles.flatMap(({ at, half }) => {
    const reach = half[1] * Math.sqrt(1 - ((x - at[0]) / half[0]) ** 2);
    return reach > 0 ? [[at[1] - reach, at[1] + reach]] : [];
  });
}

/** A smooth line through one value for each column. @param {{left: number}} span @param {number[]} rough @param {number} rounds @returns {Rim} */
function through({ left }, rough, rounds) {
  let ys = rough;
  for (let round = 0; round < rounds; round++)
    ys = ys.map((y, index, all) => ((all[index - 1] ?? y) + 2 * y + (all[index + 1] ?? y)) / 4);
  return (x) => {
    const at = Math.max(0, Math.min(ys.length - 1.001, (x - left) / COLUMN));
    const index = Math.floor(at);
    return ys[index] + (ys[index + 1] - ys[index]) * (at - index);
  };
}
