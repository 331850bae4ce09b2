// The picture of a draft. A change can move every space, so while taps come quickly the picture
// holds still, and shows the changes on top of itself.

/** @import {Kind} from "../backend/types.js" */
/** @import {BoardView, Pixel} from "../board/board-view.js" */
/** @import {Draft} from "./draft.js" */
import { distance } from "../board/geometry.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { sleep } from "../ui/pace.js";

/** A finger that lands this soon after a redrawing may have been aimed at the picture before. */
const AIM_MS = 400;
const FINGER_PIXELS = 32;

export class DraftBoard {
  /** @type {(() => void)[]} */
  #unpins = [];
  /** @type {Draft["spaces"]} */
  #drawn = [];
  /** Where they lay on the screen before the last redrawing. @type {{id: symbol, pixel: Pixel}[]} */
  #before = [];
  #drawnAt = -Infinity;
  #touchedAt = -Infinity;
  #version = 0;

  /**
   * @param {Draft} draft @param {BoardView} board @param {AbortSignal} signal
   * @param {object} how
   * @param {(space: symbol | undefined, tap: Pixel) => void} how.touch
   * @param {number} how.holdMs How long the picture holds still after a touch.
   * @param {(kind: Kind) => Element} how.pictureOf
   * @param {(line: string) => Promise<void>} [how.show] In place of the board's own.
   */
  constructor(draft, board, signal, how) {
    this.draft = draft;
    this.board = board;
    this.how = how;
    const ontouch = (/** @type {Event} */ { target }) => {
      if (target instanceof Node && board.element.contains(target)) this.#touchedAt = performance.now();
    };
    for (const sign of ["pointerdown", "pointerup"]) addEventListener(sign, ontouch, { signal });
    board.ontap = (tap) => how.touch(this.#tapped(tap), tap);
  }

  /** Show the draft as it now is. */
  async follow() {
    const { board, draft } = this;
    const version = ++this.#version;
    this.#showChanges();
    await board.prepare(draft.line);
    for (let wait; (wait = this.#touchedAt + this.how.holdMs - performance.now()) > 0;) await sleep(wait);
    if (version !== this.#version) return;
    const { spaces } = draft;
    this.#before = this.#drawn.map(({ id, number }) => ({ id, pixel: board.pixelOf(number) }));
    await (this.how.show ?? board.show.bind(board))(draft.line);
    [this.#drawn, this.#drawnAt] = [spaces, performance.now()];
    this.#showChanges();
  }

  /** The spaces as the picture has them. */
  get drawn() {
    return this.#drawn;
  }

  /** @param {Pixel} tap */
  #tapped(tap) {
    const { board } = this;
    const now = board.tapped(
      tap,
      this.#drawn.map(({ id, number }) => ({ id, space: number })),
    );
    const before = performance.now() - this.#drawnAt < AIM_MS ? this.#before : [];
    return [
      ...now.map(({ id, space }) => ({ id, pixel: board.pixelOf(space) })),
      ...before.filter(({ pixel }) => distance(pixel, tap) < FINGER_PIXELS),
    ].sort((a, b) => distance(a.pixel, tap) - distance(b.pixel, tap))[0]?.id;
  }

  #showChanges() {
    const now = this.draft.spaces;
    const wasDrawn = new Set(this.#drawn.map((space) => space.id));
    for (const unpin of this.#unpins.splice(0)) unpin();
    if (!now.some((space) => wasDrawn.has(space.id))) return;
    for (const { id, kind, number } of this.#drawn) {
      const pin = (/** @type {string} */ className, /** @type {Element} */ sign) =>
        this.#unpins.push(this.board.pin(number, h("span", { class: className }, sign)));
      const at = now.findIndex((space) => space.id === id);
      if (at < 0) pin("change", icon("close"));
      else if (now[at].kind !== kind) pin("change", this.how.pictureOf(now[at].kind));
      else if (now[at + 1]?.slope === now[at].slope && !wasDrawn.has(now[at + 1].id))
        pin("change added", icon("plus"));
    }
  }
}
