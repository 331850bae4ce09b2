// The `BoardView` that shows Python's flat picture, fitted to the room there is, with marks and marbles over it.

/** @import {Scene} from "../../backend/types.js" */
/** @import {Point} from "../geometry.js" */
/** @import {Marble} from "../marbles.js" */
/** @import {BoardView, Pixel, Target} from "../board-view.js" */
import { fill, h, parseSvg } from "../../ui/dom.js";
import { attempt } from "../../ui/errors.js";
import { art } from "../../ui/icons.js";
import { t } from "../../ui/words.js";
import { middleOf, NO_SCENE } from "../geometry.js";
import { harmless } from "../drawing-faults.js";
import { tapped } from "../tap-targets.js";
import { Marbles } from "../marbles.js";
import { loadScene, shapeFor } from "../scenes.js";
import { Marks } from "./marks.js";
import { Motion } from "./motion.js";
import { pose } from "./pose.js";

/** @implements {BoardView} */
export class FlatBoard {
  /** @type {Scene} */
  scene = NO_SCENE;
  /** @type {BoardView["ontap"]} */
  ontap = null;
  marbles = new Marbles(
    this,
    (colour) => art(`${colour}-marble`, "piece marble"),
    (marble) => this.#lay(marble),
  );
  #marks = new Marks(this);
  #motion = new Motion(this);
  /** @type {Map<HTMLElement, number>} */
  #pins = new Map();
  #line = "";
  #landscape = h("div", { class: "landscape", role: "img", "aria-label": t("board.picture") });
  #numbers = h("div", { class: "numbers", "aria-hidden": "true", hidden: true });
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

  /** Load a board, so that `show` need not wait for it. @param {string} line */
  prepare(line) {
    return loadScene(line, this.#shape(), this.signal);
  }

  /** @type {BoardView["place"]} */
  place = (seats, sunk) => harmless(() => this.marbles.show(seats, sunk));

  /** @type {BoardView["mark"]} */
  mark = (marks) => this.#marks.show(marks);

  /** @type {BoardView["highlight"]} */
  highlight = (lit) => this.#marks.highlight(lit);

  /** @type {BoardView["play"]} */
  play = (timeline, onbeat, stop) => this.#motion.play(timeline, onbeat, stop);

  /** @template {Target} T @param {Pixel} tap @param {T[]} targets */
  tapped([x, y], targets) {
    const [{ left, top }, scale] = [this.#stage.getBoundingClientRect(), this.#scale()];
    /** @param {number[]} point @returns {Point} */
    const scaled = ([across, down]) => [across * scale, down * scale];
    const marbles = this.marbles.all.map((marble) => {
      const radius = this.marbles.size(marble) / 2;
      return { ...marble, at: scaled(this.marbles.point(marble)), half: scaled([radius, radius]) };
    });
    const spaces = this.scene.places.map(({ x, y, half }, space) => ({
      space,
      at: scaled([x, y]),
      half: scaled(half),
    }));
    return tapped([x - left, y - top], [...marbles, ...spaces], targets);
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

  /** @param {boolean} isShown */
  showNumbers(isShown) {
    this.#numbers.hidden = !isShown;
    this.marbles.element.after(this.#numbers);
    this.#drawNumbers();
  }

  /** The whole board is always drawn, so only the page may need to scroll. */
  reveal() {
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Marble} marble */
  #lay(marble) {
    marble.element.style.transform = pose(this.marbles.point(marble), this.marbles.size(marble));
  }

  #drawNumbers() {
    const { numbers } = this.scene;
    fill(this.#numbers, !this.#numbers.hidden && numbers && parseSvg(numbers));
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
    this.#landscape.replaceChildren(parseSvg(scene.svg));
    this.#drawNumbers();
    this.#fit();
    for (const marble of this.marbles.all) {
      for (const animation of marble.element.getAnimations()) animation.cancel();
      this.#lay(marble);
    }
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
