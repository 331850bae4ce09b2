// Each player's chance of winning, turn by turn. Lines differ in dashes as well as colour.

/** @import {Colour, Seat} from "../types.js" */
import { nameOf } from "../game/telling.js";
import { h, svg } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { percent, t } from "../shell/words.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [480, 230, 52, 466, 12, 200];

/** @param {Seat[]} seats @param {Record<Colour, number>[]} chances @param {(turn: number) => void} pick */
export function chanceChart(seats, chances, pick) {
  const last = Math.max(1, chances.length - 1);
  const x = (/** @type {number} */ turn) => LEFT + ((RIGHT - LEFT) * turn) / last;
  const y = (/** @type {number} */ chance) => BOTTOM - (BOTTOM - TOP) * chance;
  const grid = [0, 0.25, 0.5, 0.75, 1].flatMap((chance) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(chance)}H${RIGHT}` }),
    svg("text", { x: LEFT - 6, y: y(chance) + 5, "text-anchor": "end" }, percent(chance)),
  ]);
  const ticks = [...new Set([0, 0.25, 0.5, 0.75, 1].map((share) => Math.round(share * last)))];
  const labels = ticks.map((turn) =>
    svg("text", { x: x(turn), y: BOTTOM + 22, "text-anchor": "middle" }, String(turn)),
  );
  const lines = seats.map(({ colour }) =>
    svg("polyline", {
      class: "line",
      "data-colour": colour,
      points: chances.map((at, turn) => `${x(turn).toFixed(1)},${y(at[colour]).toFixed(1)}`).join(" "),
    }),
  );
  const cursor = svg("path", { class: "cursor" });
  /** @param {MouseEvent} click */
  const onclick = ({ clientX }) => {
    const box = chart.getBoundingClientRect();
    pick(Math.round(((((clientX - box.left) * WIDTH) / box.width - LEFT) / (RIGHT - LEFT)) * last));
  };
  const props = {
    class: "chart",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": t("review.chances"),
    onclick,
  };
  /** @type {SVGSVGElement} */
  const chart = svg("svg", props, ...grid, ...labels, cursor, ...lines);
  const legend = h("ul", { class: "plain row legend" });

  /** @param {number} turn */
  const point = (turn) => {
    cursor.setAttribute("d", `M${x(turn)} ${TOP}V${BOTTOM}`);
    const items = seats.map((seat) => {
      const sample = svg("path", { class: "line", "data-colour": seat.colour, d: "M0 5H34" });
      const key = svg("svg", { viewBox: "0 0 34 10", "aria-hidden": "true" }, sample);
      return h(
        "li",
        {},
        art(`${seat.colour}-marble`),
        key,
        h("bdi", {}, nameOf(seat)),
        h("b", {}, percent(chances[turn][seat.colour])),
      );
    });
    legend.replaceChildren(...items);
  };
  return { elements: [chart, legend], point };
}
