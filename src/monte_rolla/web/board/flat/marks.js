// Marks on the board: what a move would do, or what one did.

/** @import {GameEvent} from "../../backend/types.js" */
/** @import {Point} from "../geometry.js" */
/** @import {FlatBoard} from "./flat-board.js" */
/** @import {Mark} from "../board-view.js" */
import { pictureAddress } from "../../backend/page-addresses.js";
import { fill, svg } from "../../ui/dom.js";
import { artAt } from "../../ui/icons.js";
import { downstream, middleOf } from "../geometry.js";
import { harmless } from "../drawing-faults.js";
import { tintOf } from "../mark-colours.js";
import { TAG_REACH, tagOf, tagSide } from "../tags.js";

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

  /** @param {FlatBoard} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Mark[]} marks */
  show(marks) {
    this.#marks = marks;
    this.redraw();
  }

  /** Dim every move but these; or with null, none. @param {number[] | null} lit */
  highlight(lit) {
    for (const group of this.element.querySelectorAll(".mark.preview")) {
      const isLit = lit?.some((index) => group.classList.contains(`move-${index}`)) ?? true;
      group.classList.toggle("dimmed", !isLit);
    }
  }

  redraw() {
    const { width, height } = this.board.scene;
    this.element.setAttribute("viewBox", `0 0 ${width} ${height}`);
    const groups = this.#marks.map((mark) =>
      harmless(() => {
        const group = this.#group(mark);
        group.style.setProperty("--mark", tintOf(mark));
        return group;
      }),
    );
    fill(this.element, ...groups);
  }

  /** @param {Mark} mark */
  #group({ events, style, index = 0 }) {
    const { board } = this;
    const [step] = events;
    if (style === "trace") {
      const [from, to] = [middleOf(board.scene, step.space), middleOf(board.scene, step.to)];
      const parts = [...ring(from, 26), ...this.#path(step, from, to), ...this.#river(events, false)];
      return svg("g", { class: "mark trace" }, ...parts);
    }
    const mover = board.marbles.find(step.colour, step.space);
    const from = board.marbles.point(mover);
    const group = svg(
      "g",
      { class: `mark preview move-${index}` },
      ...ring(from, board.marbles.size(mover) / 2 + 10),
    );
    const tag = tagOf(index, this.#marks.length);
    const earlier = this.#marks.slice(0, index).filter((mark) => mark.events[0].space === step.space).length;
    const [x, y] = tagSide(board.marbles, mover, earlier).map(
      (way, axis) => from[axis] + TAG_REACH * way - 50,
    );
    const corner = { x, y, width: 100, height: 100 };
    if (tag) group.append(svg("image", { href: pictureAddress(tag), class: "tag", ...corner }));
    if (style === "marble") return group;
    const captured = events.find((event) => event.kind === "captured");
    const slot = board.marbles.slotOn(mover, step.to, captured?.colour);
    const { slots, size } = board.scene.places[step.to];
    const to = slots[slot];
    group.append(...this.#river(events, true), ...this.#path(step, from, to), ...ring(to, size / 2 + 10));
    if (!events.some((event) => event.kind === "fell-in"))
      group.append(artAt(`${step.colour}-marble`, ...to, size * 0.85, "ghost"));
    return group;
  }

  /** @param {GameEvent} step @param {Point} from @param {Point} to */
  #path(step, from, to) {
    const between = Array.from({ length: step.to - step.space - 1 }, (_, i) =>
      middleOf(this.board.scene, step.space + 1 + i),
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
      [middleOf(board.scene, carried[0].space), ...downstream(board.scene, carried[0].space).slice(1, -1)],
      "dashed river",
    );
    // With nobody captured, it is the mover that falls in, and it still lies at its origin.
    const isMoverFirst = !events.some(({ kind }) => kind === "captured");
    carried.forEach(({ colour, space, to }, index) => {
      const [x, y] = middleOf(board.scene, space);
      if (index > 0) parts.push(...ring([x, y], 60, "dashed"));
      if (!isToCome) {
        parts.push(
          artAt("splash", x - 76, y + 30, 84),
          artAt(`${colour}-marble`, x - 76, y + 30, 48, "ghost"),
        );
        return;
      }
      const marble = board.marbles.find(colour, isMoverFirst && index === 0 ? events[0].space : space);
      const rest = board.scene.places[to].slots[marble.berth];
      parts.push(artAt(`${colour}-marble`, ...rest, 72, "ghost"), circle(rest, 40, "berth"));
    });
    return parts;
  }
}
