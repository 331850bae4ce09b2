// Marks on the board: what a move would do, or what one did.

/** @import {GameEvent, Point} from "../types.js" */
/** @import {Board} from "./board.js" */
import { fill, svg } from "../shell/dom.js";
import { artAt } from "../shell/icons.js";

/**
 * @typedef {object} Mark
 * @property {GameEvent[]} events
 * @property {"option" | "marble" | "trace"} style All that a move would do; only which marble; or a past move.
 * @property {number} [badge] Which sign it shares with its button.
 */

const SIGNS = [
  "M0-21L17 0L0 21L-17 0Z",
  "M4-19A19 19 0 1 0 18 7A15 15 0 0 1 4-19Z",
  "M-6-18H6V-6H18V6H6V18H-6V6H-18V-6H-6Z",
  "M-14-14H14V14H-14Z",
];

/** The sign that ties a move's button to its path. @param {number} index @param {Point} at */
export function badge(index, [x, y], scale = 1) {
  const place = { class: `badge option-${index}`, transform: `translate(${x} ${y}) scale(${scale})` };
  return svg("g", place, svg("circle", { r: 29 }), svg("path", { d: SIGNS[index] }));
}

/** @param {Point} at @param {number} r @param {string} className */
function circle([cx, cy], r, className) {
  return svg("circle", { cx, cy, r, class: className });
}

/** A line with a pale edge, which shows on grass, water and rock alike. @param {string} d @param {string} className */
function edged(d, className) {
  return [svg("path", { d, class: `edge ${className}` }), svg("path", { d, class: `core ${className}` })];
}

/** @param {Point} at @param {number} r */
function ring([x, y], r, className = "") {
  return edged(`M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`, className);
}

/** @param {Point[]} points */
function arrow(points, className = "") {
  const [[ax, ay], [x, y]] = points.slice(-2);
  const angle = Math.atan2(y - ay, x - ax);
  const barb = (/** @type {number} */ turn) => [
    x - 30 * Math.cos(angle + turn),
    y - 30 * Math.sin(angle + turn),
  ];
  return [
    ...edged(`M${points.join("L")}`, className),
    ...edged(`M${barb(0.65)}L${x},${y}L${barb(-0.65)}`, ""),
  ];
}

/** The point that lies `distance` short of `to`. @param {Point} from @param {Point} to @param {number} distance @returns {Point} */
function shortOf(from, to, distance) {
  const share = Math.min(0.9, distance / Math.hypot(to[0] - from[0], to[1] - from[1]));
  return [to[0] + (from[0] - to[0]) * share, to[1] + (from[1] - to[1]) * share];
}

export class Marks {
  element = svg("svg", { class: "marks", "aria-hidden": "true" });
  /** @type {Mark[]} */
  #marks = [];

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Mark[]} marks */
  show(marks) {
    this.#marks = marks;
    this.redraw();
  }

  /** Dim every option but one; or with null, none. @param {number | null} index */
  single(index) {
    for (const group of this.element.querySelectorAll(".mark.option")) {
      group.classList.toggle("dimmed", index !== null && !group.classList.contains(`option-${index}`));
    }
  }

  redraw() {
    const { width, height } = this.board.picture;
    this.element.setAttribute("viewBox", `0 0 ${width} ${height}`);
    fill(this.element, ...this.#marks.map((mark) => this.#group(mark)));
  }

  /** @param {Mark} mark */
  #group({ events, style, badge: index = 0 }) {
    const { board } = this;
    const [step] = events;
    if (style === "trace") {
      const [from, to] = [board.middle(step.space), board.middle(step.to)];
      const parts = [...ring(from, 26), ...this.#path(step, from, to), ...this.#river(events, false)];
      return svg("g", { class: `mark trace ${step.colour}` }, ...parts);
    }
    const mover = board.marbles.find(step.colour, step.space);
    const from = board.marbles.point(mover);
    const group = svg(
      "g",
      { class: `mark option option-${index}` },
      ...ring(from, board.marbles.size(mover) / 2 + 10),
    );
    if (style === "marble") {
      group.append(badge(index, [from[0] + 50, from[1] - 56], 1.15));
      return group;
    }
    const captured = events.find((event) => event.kind === "captured");
    const slot = captured
      ? board.marbles.find(captured.colour, step.to).slot
      : board.marbles.slotOn(mover, step.to);
    const { slots, size } = board.picture.places[step.to];
    const to = slots[slot];
    group.append(...this.#river(events, true), ...this.#path(step, from, to), ...ring(to, size / 2 + 10));
    if (!events.some((event) => event.kind === "fell-in"))
      group.append(artAt(`${step.colour}-marble`, ...to, size * 0.85, "ghost"));
    group.append(
      badge(index, [to[0] + (slot === 0 && board.kind(step.to) === "double" ? -52 : 52), to[1] - 58], 1.15),
    );
    return group;
  }

  /** @param {GameEvent} step @param {Point} from @param {Point} to */
  #path(step, from, to) {
    const between = Array.from({ length: step.to - step.space - 1 }, (_, i) =>
      this.board.middle(step.space + 1 + i),
    );
    const start = shortOf(between[0] ?? to, from, 44);
    const end = shortOf(between.at(-1) ?? from, to, 50);
    return [
      ...edged(`M${[start, ...between, end].join("L")}`, ""),
      ...between.map((at) => circle(at, 19, "step")),
    ];
  }

  /** Who goes into the river, the way down, and where they end. @param {GameEvent[]} events @param {boolean} isToCome */
  #river(events, isToCome) {
    const { board } = this;
    const carried = events.filter((event) => event.kind === "fell-in" || event.kind === "swept");
    if (!carried.length) return [];
    /** @type {SVGElement[]} */
    const parts = arrow(
      [board.middle(carried[0].space), ...board.downstream(carried[0].space).slice(1, -1)],
      "dashed river",
    );
    const isOnWave = board.kind(carried[0].space) === "wave";
    carried.forEach(({ colour, space, to }, index) => {
      const [x, y] = board.middle(space);
      if (index > 0) parts.push(...ring([x, y], 60, "dashed"));
      if (!isToCome) {
        parts.push(
          artAt("splash", x - 76, y + 30, 84),
          artAt(`${colour}-marble`, x - 76, y + 30, 48, "ghost"),
        );
        return;
      }
      const marble = board.marbles.find(colour, isOnWave && index === 0 ? events[0].space : space);
      const rest = board.picture.places[to].slots[marble.berth];
      parts.push(artAt(`${colour}-marble`, ...rest, 72, "ghost"), circle(rest, 40, "berth"));
    });
    return parts;
  }
}
