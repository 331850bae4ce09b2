// The picture of a draft. A change can move every space, so while taps come quickly the picture
// holds still, and shows the changes on top of itself.

/** @import {Point} from "../types.js" */
/** @import {Draft} from "./draft.js" */
import { Board } from "../board/board.js";
import { fill, svg } from "../shell/dom.js";
import { artAt } from "../shell/icons.js";
import { sleep } from "../shell/pace.js";

const HOLD_MS = 1200;
/** A finger that lands this soon after a redrawing may have been aimed at the picture before. */
const AIM_MS = 400;

export class Easel {
  #changes = svg("svg", { class: "changes", "aria-hidden": "true" });
  /** The spaces as the picture has them. @type {Draft["spaces"]} */
  #drawn = [];
  /** Where they lay on the screen before the last redrawing. @type {{id: symbol, pixel: Point}[]} */
  #before = [];
  #drawnAt = -Infinity;
  #touchedAt = -Infinity;
  #version = 0;

  /** @param {Draft} draft @param {AbortSignal} signal @param {(slope: number, index: number) => void} touch */
  constructor(draft, signal, touch) {
    this.draft = draft;
    this.board = new Board(signal);
    this.board.stage.append(this.#changes);
    this.board.element.addEventListener("redrawn", () => this.#showChanges());
    for (const sign of ["pointerdown", "pointerup"])
      this.board.element.addEventListener(sign, () => (this.#touchedAt = performance.now()));
    this.board.ontap = (point) => {
      const id = this.#tapped(point);
      const space = draft.spaces.find((each) => each.id === id);
      if (space) touch(space.slope, space.index);
    };
  }

  /** Show the draft as it now is. */
  async follow() {
    const { board, draft } = this;
    const version = ++this.#version;
    this.#showChanges();
    await board.prepare(draft.line);
    for (let wait; (wait = this.#touchedAt + HOLD_MS - performance.now()) > 0;) await sleep(wait);
    if (version !== this.#version) return;
    const { spaces } = draft;
    this.#before = this.#drawn.map(({ id, number }) => ({ id, pixel: board.onScreen(board.middle(number)) }));
    await board.show(draft.line);
    [this.#drawn, this.#drawnAt] = [spaces, performance.now()];
    this.#showChanges();
  }

  /** @param {Point} point */
  #tapped(point) {
    const { board } = this;
    const drawn = this.#drawn.map(({ id, number }) => ({ id, at: board.middle(number) }));
    const before = performance.now() - this.#drawnAt < AIM_MS ? this.#before : [];
    return board.nearest(point, [
      ...drawn,
      ...before.map(({ id, pixel }) => ({ id, at: board.inPicture(pixel) })),
    ])?.id;
  }

  #showChanges() {
    const { width, height, places } = this.board.picture;
    const now = this.draft.spaces;
    const wasDrawn = new Set(this.#drawn.map((space) => space.id));
    const isSameMountain = now.some((space) => wasDrawn.has(space.id));
    const marks = this.#drawn.flatMap(({ id, kind, number }) => {
      if (!isSameMountain || !places[number]) return [];
      const [x, y] = this.board.middle(number);
      const at = now.findIndex((space) => space.id === id);
      if (at < 0) return [sign(x, y, 46, "M-20 -20L20 20M20 -20L-20 20")];
      const isAddedTo = now[at + 1]?.slope === now[at].slope && !wasDrawn.has(now[at + 1].id);
      return [
        now[at].kind !== kind &&
          svg("g", {}, svg("circle", { cx: x, cy: y, r: 54 }), artAt(now[at].kind, x, y, 100)),
        isAddedTo && sign(x + 34, y - 34, 28, "M-15 0H15M0 -15V15"),
      ];
    });
    this.#changes.setAttribute("viewBox", `0 0 ${width} ${height}`);
    fill(this.#changes, ...marks);
  }
}

/** @param {number} x @param {number} y @param {number} r @param {string} d */
function sign(x, y, r, d) {
  return svg("g", { transform: `translate(${x} ${y})` }, svg("circle", { r }), svg("path", { d }));
}
