// Dice, with pips and no digits.

import { svg } from "../shell/dom.js";

/** Each face's pips, as cells of a 3 by 3 grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
export function dieFace(face) {
  const pips = PIPS[face].map((cell) =>
    svg("circle", { cx: 27 + 23 * (cell % 3), cy: 27 + 23 * Math.floor(cell / 3), r: face === 1 ? 12 : 9 }),
  );
  const body = svg("rect", { x: 3, y: 3, width: 94, height: 94, rx: 19 });
  return svg(
    "svg",
    { class: "die-face", viewBox: "0 0 100 100", "aria-hidden": "true", "data-face": face },
    body,
    ...pips,
  );
}
