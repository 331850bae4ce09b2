// Dice, with pips and no digits.

import { svg } from "../ui/dom.js";

/** Each face's pips, as cells of a 3 by 3 grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** On a face that runs from 0 to 100. @param {number} face */
export function pipsOf(face) {
  return PIPS[face].map((cell) =>
    svg("circle", {
      cx: 23 + 27 * (cell % 3),
      cy: 23 + 27 * Math.floor(cell / 3),
      r: face === 1 ? 16 : 11.5,
    }),
  );
}

/** @param {number} face */
export function dieFace(face) {
  const body = svg("rect", { x: -2, y: -2, width: 104, height: 104, rx: 24 });
  return svg(
    "svg",
    { class: "die-face", viewBox: "-5 -5 110 110", "aria-hidden": "true", "data-face": face },
    body,
    ...pipsOf(face),
  );
}
