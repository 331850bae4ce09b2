// Lays the trail's steps along one line that winds down the river. Lengths are in stones' widths.

import { h, parseSvg } from "../ui/dom.js";
import { modelPicture } from "../ui/icons.js";

const ACROSS = 4;
const [WIDTH, APART, ROW, SLOPE] = [5.4, 1.36, 1.9, 0.17];
const POND_LIFE = [["lily", "frog"], ["swan"], ["boat"]];

/** They go right and downhill, turn, and come back. @param {number} index */
function middleOf(index) {
  const [row, along] = [Math.floor(index / ACROSS), (index % ACROSS) - (ACROSS - 1) / 2];
  const side = row % 2 ? -1 : 1;
  // A row begins a little inside the end of the one before.
  const across = along * APART + (index % ACROSS ? 0 : 0.12);
  return [WIDTH / 2 + side * across, 1.2 + row * ROW + along * SLOPE + 0.07 * Math.sin(2.4 * index)];
}

/** @param {Element} element @param {number[]} middle */
function lay(element, [x, y]) {
  element.classList.add("afloat");
  /** @type {HTMLElement} */ (element).style.cssText = `--x: ${x}; --y: ${y}`;
  return element;
}

/** @param {HTMLElement} river @param {Element[]} steps */
export function wind(river, steps) {
  const middles = steps.map((_, index) => middleOf(index));
  steps.forEach((step, index) => lay(step, middles[index]));
  const legs = middles.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = middles[index];
    const outwards = (index + 1) % ACROSS ? 0 : Math.sign(x - WIDTH / 2) * 0.6;
    return `Q${(x + fromX) / 2 + outwards} ${(y + fromY) / 2} ${x} ${y}`;
  });
  const rows = Math.ceil(steps.length / ACROSS);
  const line = parseSvg(`<svg xmlns="http://www.w3.org/2000/svg" class="way" aria-hidden="true"
    viewBox="0 0 ${WIDTH} ${rows * ROW + 0.6}"><path d="M${middles[0]}${legs.join("")}"/></svg>`);
  // Each bend leaves open water on its far side.
  const life = Array.from({ length: rows - 1 }, (_, row) => {
    const creatures = POND_LIFE[row % POND_LIFE.length].map((name) => modelPicture(name));
    const at = [WIDTH / 2 + (row % 2 ? 1.5 : -1.5), 1.2 + (row + 0.5) * ROW];
    return lay(h("span", { class: "pond-life" }, ...creatures), at);
  });
  river.prepend(line, ...life);
}
