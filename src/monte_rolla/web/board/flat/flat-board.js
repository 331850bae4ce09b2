// The `BoardView` that shows Python's flat picture, fitted to the room there is, with marks and marbles over it.

/** @import {Scene} from "../../backend/types.js" */
/** @import {Point} from "../geometry.js" */
/** @import {BoardView, Pixel, Target} from "../view.js" */
import { h } from "../../shell/dom.js";
import { attempt } from "../../shell/errors.js";
import { t } from "../../shell/words.js";
import { distance, middleOf } from "../geometry.js";
import { loadScene, shapeFor } from "../scenes.js";
import { Marbles } from "./marbles.js";
import { Marks } from "./marks.js";
import { Motion } from "./motion.js";
import { pose } from "./pose.js";

const FINGER_PIXELS = 32;
const SPACE_REACH = 70;

/** @implements {BoardView} */
export class FlatBoard {
  /** @type {Scene} */
  scene = { svg: "", width: 1, height: 1, places: [], rivers: [] };
  /** @type {BoardView["ontap"]} */
  ontap = null;
  marbles = new Marbles(this);
  #marks = new Marks(this);
  #motion = new Motion(this);
  /** @type {Map<HTMLElement, number>} */
  #pins = new Map();
  #line = "";
  #landscape = h("div", { class: "landscape", role: "img", "aria-label": t("board.picture") });
  #stage = h("div", { class: "stage" }, this.#landscape, this.#marks.element, this.marbles.element);
  element = h(
    "div",
    { class: "board", "data-testid": "board", "data-view": "flat", "data-tappable": true },
    this.#stage,
  );

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    const observer = new ResizeObserver(() => this.#line && attempt(() => this.show(this.#line)));
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
    this.element.addEventListener("click", ({ clientX, clientY }) => this.ontap?.([clientX, clientY]));
  }

  /** @param {string} line */
  async show(line) {
    this.#line = line;
    this.#fit();
    for (;;) {
      const [asked, shape] = [this.#line, this.#shape()];
      const scene = await this.prepare(asked);
      if (asked === this.#line && shape === this.#shape()) return this.#draw(scene);
    }
  }

  /** @param {string} line */
  prepare(line) {
    return loadScene(line, this.#shape(), this.signal);
  }

  /** @type {BoardView["place"]} */
  place = (seats) => this.marbles.show(seats);

  /** @type {BoardView["mark"]} */
  mark = (marks) => this.#marks.show(marks);

  /** @type {BoardView["highlight"]} */
  highlight = (badge) => this.#marks.single(badge);

  /** @type {BoardView["play"]} */
  play = (timeline, onbeat) => this.#motion.play(timeline, onbeat);

  /** @template {Target} T @param {Pixel} tap @param {T[]} targets */
  tapped([x, y], targets) {
    const { left, top } = this.#stage.getBoundingClientRect();
    /** @type {Point} */
    const point = [(x - left) / this.#scale(), (y - top) / this.#scale()];
    const gaps = targets.map((target) =>
      Math.min(...this.#pointsOf(target).map((at) => distance(at, point))),
    );
    const nearest = Math.min(...gaps, Math.max(SPACE_REACH, FINGER_PIXELS / this.#scale()));
    return targets.filter((_, index) => gaps[index] === nearest);
  }

  /** @param {number} space @returns {Pixel} */
  pixelOf(space) {
    const { left, top } = this.#stage.getBoundingClientRect();
    const [x, y] = middleOf(this.scene, space);
    return [left + x * this.#scale(), top + y * this.#scale()];
  }

  /** @param {number} space @param {HTMLElement} element */
  pin(space, element) {
    const holder = h("div", { class: "piece pin" }, element);
    this.#pins.set(holder, space);
    this.#placePins();
    this.#stage.append(holder);
    return () => {
      this.#pins.delete(holder);
      holder.remove();
    };
  }

  /** The whole board is always drawn, so only the page may need to scroll. */
  reveal() {
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** A basin has many points that stand for it. @param {Target} target @returns {Point[]} */
  #pointsOf({ space, colour }) {
    if (!colour) return [middleOf(this.scene, space), ...this.scene.places[space].slots];
    const own = this.marbles.all.filter((marble) => marble.colour === colour && marble.space === space);
    return own.map((marble) => this.marbles.point(marble));
  }

  #placePins() {
    for (const [holder, space] of this.#pins)
      if (this.scene.places[space]) holder.style.transform = pose(middleOf(this.scene, space), 100);
  }

  #shape() {
    return shapeFor(this.element.clientWidth / this.element.clientHeight || 1);
  }

  #scale() {
    return this.#stage.clientWidth / this.scene.width;
  }

  /** @param {Scene} scene */
  #draw(scene) {
    if (scene === this.scene) return;
    this.scene = scene;
    this.#landscape.replaceChildren(
      new DOMParser().parseFromString(scene.svg, "image/svg+xml").documentElement,
    );
    this.#fit();
    this.marbles.redraw();
    this.#marks.redraw();
    this.#placePins();
  }

  #fit() {
    const { width, height } = this.scene;
    const scale = Math.min(this.element.clientWidth / width, this.element.clientHeight / height);
    this.#stage.style.width = `${width * scale}px`;
    this.#stage.style.height = `${height * scale}px`;
    this.#stage.style.setProperty("--piece", `${100 * scale}px`);
  }
}
