// The board on the screen: its picture, fitted to the room there is, with marks and marbles over it.

/** @import {Picture, Point} from "../types.js" */
import { h } from "../shell/dom.js";
import { sleep } from "../shell/pace.js";
import { isRefusal } from "../shell/api.js";
import { t } from "../shell/words.js";
import { Marbles } from "./marbles.js";
import { Marks } from "./marks.js";
import { fetchPicture, shapeFor } from "./pictures.js";

const RETRY_MS = 1500;
const FINGER_PIXELS = 32;
const SPACE_REACH = 70;

export class Board {
  /** @type {Picture} */
  picture = { svg: "", width: 1, height: 1, places: [], rivers: [] };
  marbles = new Marbles(this);
  marks = new Marks(this);
  /** Called with the point tapped, in the picture's units. @type {((point: Point) => void) | null} */
  ontap = null;
  #line = "";
  #landscape = h("div", { class: "landscape", role: "img", "aria-label": t("board.picture") });
  stage = h("div", { class: "stage" }, this.#landscape, this.marks.element, this.marbles.element);
  element = h("div", { class: "board", "data-tappable": true }, this.stage);

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    const observer = new ResizeObserver(() => this.#line && this.show(this.#line));
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
    this.element.addEventListener("click", ({ clientX, clientY }) =>
      this.ontap?.(this.inPicture([clientX, clientY])),
    );
  }

  /** Resolves once this board line, or a later one, is drawn. @param {string} line */
  async show(line) {
    this.#line = line;
    this.#fit();
    for (;;) {
      const [asked, shape] = [this.#line, this.#shape()];
      const picture = await this.prepare(asked);
      if (asked === this.#line && shape === this.#shape()) return this.#draw(picture);
    }
  }

  /** Fetch a line's picture, so that `show` need not wait for it. @param {string} line */
  async prepare(line) {
    for (;;) {
      const picture = await fetchPicture(line, this.#shape()).catch((error) => {
        if (!isRefusal(error, "offline", "too-many-requests", "stopped")) throw error;
        return sleep(RETRY_MS);
      });
      this.signal.throwIfAborted();
      if (picture) return picture;
    }
  }

  /** @param {Point} pixel @returns {Point} */
  inPicture([x, y]) {
    const { left, top } = this.stage.getBoundingClientRect();
    return [(x - left) / this.#scale(), (y - top) / this.#scale()];
  }

  /** @param {Point} point @returns {Point} */
  onScreen([x, y]) {
    const { left, top } = this.stage.getBoundingClientRect();
    return [left + x * this.#scale(), top + y * this.#scale()];
  }

  /** @param {number} space @returns {Point} */
  middle(space) {
    const { x, y } = this.picture.places[space];
    return [x, y];
  }

  /** @param {number} space */
  kind(space) {
    return this.picture.places[space].kind;
  }

  /** The river's points from where a marble on this space falls in. @param {number} space */
  downstream(space) {
    const { river, entry } = this.picture.places[space];
    return this.picture.rivers[river ?? 0].slice(entry ?? 0);
  }

  /**
   * The target nearest to a tap, if any is within a finger's reach.
   * @template {{at: Point}} T
   * @param {Point} point @param {T[]} targets
   */
  nearest([x, y], targets) {
    const distance = (/** @type {T} */ { at }) => Math.hypot(at[0] - x, at[1] - y);
    const reach = Math.max(SPACE_REACH, FINGER_PIXELS / this.#scale());
    return targets.filter((target) => distance(target) < reach).sort((a, b) => distance(a) - distance(b))[0];
  }

  /** Every point that stands for a space: a basin has many. @param {number} space @returns {Point[]} */
  pointsOf(space) {
    return [this.middle(space), ...this.picture.places[space].slots];
  }

  #shape() {
    return shapeFor(this.element.clientWidth / this.element.clientHeight || 1);
  }

  #scale() {
    return this.stage.clientWidth / this.picture.width;
  }

  /** @param {Picture} picture */
  #draw(picture) {
    if (picture === this.picture) return;
    this.picture = picture;
    this.#landscape.replaceChildren(
      new DOMParser().parseFromString(picture.svg, "image/svg+xml").documentElement,
    );
    this.#fit();
    this.marbles.redraw();
    this.marks.redraw();
    this.element.dispatchEvent(new Event("redrawn"));
  }

  #fit() {
    const { width, height } = this.picture;
    const scale = Math.min(this.element.clientWidth / width, this.element.clientHeight / height);
    this.stage.style.width = `${width * scale}px`;
    this.stage.style.height = `${height * scale}px`;
    this.stage.style.setProperty("--piece", `${100 * scale}px`);
  }
}
