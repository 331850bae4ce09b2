// Each player's chance of winning, turn by turn. Lines differ in dashes as well as colour.

/** @import {Colour, Seat} from "../backend/types.js" */
import { nameOf } from "../game/narration.js";
import { h, svg } from "../ui/dom.js";
import { art } from "../ui/icons.js";
import { percent, t } from "../ui/words.js";

/**
 * The plot stretches to fit. Its labels are plain text beside it, so they keep their size on any screen.
 * @param {Seat[]} seats @param {Record<Colour, number>[]} chances @param {(turn: number) => void} pick
 */
export function chanceChart(seats, chances, pick) {
  const last = Math.max(1, chances.length - 1);
  const quarters = [0, 0.25, 0.5, 0.75, 1];
  /** @param {string} text @param {"left" | "bottom"} side @param {number} share */
  const label = (text, side, share) => {
    const element = h("span", { class: `from-${side}` }, text);
    element.style[side] = `${100 * share}%`;
    return element;
  };
  const labels = [
    ...quarters.map((chance) => label(percent(chance), "bottom", chance)),
    ...[...new Set(quarters.map((share) => Math.round(share * last)))].map((turn) =>
      label(String(turn), "left", turn / last),
    ),
  ];
  const grid = quarters.map((chance) => svg("path", { class: "grid", d: `M0 ${100 * chance}H${last}` }));
  const lines = seats.map(({ colour }) =>
    svg("polyline", {
      class: "line",
      "data-colour": colour,
      points: chances.map((at, turn) => `${turn},${(100 - 100 * at[colour]).toFixed(1)}`).join(" "),
    }),
  );
  const cursor = svg("path", { class: "cursor" });
  /** @param {MouseEvent} click */
  const onclick = ({ clientX }) => {
    const box = chart.getBoundingClientRect();
    pick(Math.round(((clientX - box.left) / box.width) * last));
  };
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${last} 100`, preserveAspectRatio: "none" },
    ...grid,
    cursor,
    ...lines,
  );
  /** @type {HTMLElement} */
  const chart = h(
    "div",
    { class: "chart", role: "img", "aria-label": t("review.chances"), onclick },
    plot,
    ...labels,
  );
  const legend = h("ul", { class: "plain row legend" });

  /** @param {number} turn */
  const point = (turn) => {
    cursor.setAttribute("d", `M${turn} 0V100`);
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
