// The wooden die. It is a cube in three dimensions, drawn in SVG so that it is the same beside either board.
// It tumbles from the tap, before anyone knows the roll, and then turns the rolled face to the child.

import { svg } from "../ui/dom.js";
import { paced } from "../ui/pace.js";
import { pipsOf } from "./die-face.js";

/** @typedef {number[]} Angles Degrees about the x, y and z axes. */

/** What brings each face to the front. Opposite faces make seven. */
const TO_FRONT = [
  [0, 0, 0],
  [-90, 0, 0],
  [0, -90, 0],
  [0, 90, 0],
  [90, 0, 0],
  [0, 180, 0],
];
/** On its corner, a die shows no one face, so nobody takes it for a roll. */
const UNROLLED = [-33, -40, 6];
const DEGREES_A_MS = [-0.95, 0.62, 0.3];
const LANDING_MS = 700;
const ROUNDING = 0.32;
const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** @param {Angles} angles */
const turned = ([x, y, z]) => new DOMMatrix().rotate(0, 0, z).rotate(x, 0, 0).rotate(0, y, 0);

export class Cube {
  #edge = svg("path", { class: "edge" });
  #body = svg("path", { class: "body" });
  #faces = TO_FRONT.map((angles, index) => {
    const side = svg("rect", { x: 1, y: 1, width: 98, height: 98, rx: 28 });
    return { home: turned(angles).inverse(), side, group: svg("g", {}, side, ...pipsOf(index + 1)) };
  });
  #solid = svg("g", {}, this.#edge, this.#body, ...this.#faces.map(({ group }) => group));
  #shadow = svg("ellipse", { class: "shadow", cx: 0.08, cy: 1.14 });
  element = svg(
    "svg",
    { class: "cube", viewBox: "-1.42 -1.42 2.84 2.84", "aria-hidden": "true" },
    this.#shadow,
    this.#solid,
  );
  #angles = UNROLLED;
  #height = 0;
  #request = 0;

  /** Lie still. @param {number} [face] None if it is yet to be rolled. */
  show(face) {
    cancelAnimationFrame(this.#request);
    this.element.classList.remove("rolling");
    if (face) this.element.dataset.face = String(face);
    else delete this.element.dataset.face;
    this.#draw(face ? TO_FRONT[face - 1] : UNROLLED, 0);
  }

  /** Tumble until told where to land. */
  throw() {
    if (!paced(1) || this.element.classList.contains("rolling")) return;
    const from = this.#angles;
    delete this.element.dataset.face;
    this.element.classList.add("rolling");
    this.#animate((ms) => {
      const angles = from.map((angle, axis) => angle + DEGREES_A_MS[axis] * ms);
      this.#draw(angles, 1.5 * Math.abs(Math.sin(ms / 150)));
    });
  }

  /** @param {number} face @returns {number} How long it takes, at normal speed. */
  land(face) {
    this.throw();
    const [from, height] = [this.#angles, this.#height];
    // It goes on the way it was turning, for between a half and one and a half turns.
    const to = TO_FRONT[face - 1].map((angle, axis) => {
      const way = Math.sign(DEGREES_A_MS[axis]);
      return angle + 360 * Math.round((from[axis] + way * (axis < 2 ? 360 : 120) - angle) / 360);
    });
    if (!paced(1)) this.show(face);
    else
      this.#animate((ms) => {
        const share = ms / LANDING_MS;
        if (share >= 1) return this.show(face);
        const eased = 1 - (1 - share) ** 2.4;
        const bounce = 1.9 * (1 - share) ** 1.6 * Math.abs(Math.sin(3 * Math.PI * share ** 1.4));
        this.#draw(
          from.map((angle, axis) => angle + (to[axis] - angle) * eased),
          bounce + height * Math.max(0, 1 - 4 * share),
        );
      });
    return LANDING_MS;
  }

  /** @param {(ms: number) => void} step It runs at once too, a frame's worth ahead, so that the very next frame moves. */
  #animate(step) {
    const start = performance.now() - 16;
    const frame = () => {
      this.#request = requestAnimationFrame(frame);
      if (this.element.isConnected) step((performance.now() - start) / (paced(1) || 0.001));
      else this.show();
    };
    cancelAnimationFrame(this.#request);
    frame();
  }

  /** @param {Angles} angles @param {number} height */
  #draw(angles, height) {
    [this.#angles, this.#height] = [angles, height];
    const view = turned(angles);
    let outline = "";
    for (const { home, side, group } of this.#faces) {
      const { m11, m12, m21, m22, m31, m32, m33 } = view.multiply(home);
      group.style.display = m33 > 0.02 ? "" : "none";
      if (m33 <= 0) continue;
      const corners = SQUARE.map(([u, v]) =>
        [u * m11 + v * m21 + m31, u * m12 + v * m22 + m32].map((part) => part * (1 - ROUNDING)),
      );
      outline += `M${corners.join("L")}Z`;
      group.setAttribute(
        "transform",
        `matrix(${[m11, m12, m21, m22, m31, m32]}) scale(.0168) translate(-50 -50)`,
      );
      // The pips of a face that is turned away fade, so that only the roll is counted.
      group.style.fillOpacity = String(Math.max(0, Math.min(1, 5 * m33 - 1.35)));
      side.style.fill = `hsl(38 92% ${76 + 14 * m33 - 12 * m32 - 7 * m31}%)`;
    }
    for (const path of [this.#edge, this.#body]) path.setAttribute("d", outline);
    this.#solid.setAttribute("transform", `translate(0 ${-height})`);
    this.#shadow.setAttribute("rx", String(1.2 / (1 + 0.4 * height)));
    this.#shadow.setAttribute("ry", String(0.26 / (1 + 0.4 * height)));
  }
}
