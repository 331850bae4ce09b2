// Counting mode: the child taps each space, and the voice counts. Nothing is sent until the last.

/** @import {MovePreview} from "../backend/types.js" */
/** @import {BoardView, Pixel} from "../board/view.js" */
import { perform } from "../board/perform.js";
import { countedHop } from "../board/timeline.js";
import { h, replayAnimations } from "../shell/dom.js";
import { sound } from "../shell/sound.js";
import { announce, hush } from "../shell/voice.js";
import { t } from "../shell/words.js";
import { hand } from "./tray.js";

export class Counting {
  #count = 0;
  #unpin = () => {};

  /** @param {BoardView} board @param {MovePreview} move @param {() => void} done */
  constructor(board, move, done) {
    this.board = board;
    this.move = move;
    this.done = done;
    this.beads = Array.from({ length: move.landing - move.origin }, () => h("i"));
    this.tally = h("div", { class: "tally", "aria-hidden": "true" }, ...this.beads);
    /** @param {MouseEvent} click */
    const onclick = (click) => {
      click.stopPropagation();
      this.step();
    };
    this.next = h("button", { class: "next-space", onclick }, hand());
    board.ontap = (tap) => this.#tap(tap);
    this.#point();
  }

  step() {
    const hopped = perform(this.board, countedHop(this.move.events, this.#count));
    this.beads[this.#count++].classList.add("counted");
    hush();
    announce(String(this.#count));
    if (this.#count < this.beads.length) return this.#point();
    this.end();
    hopped.then(this.done);
  }

  end() {
    this.#unpin();
    this.board.ontap = null;
  }

  get #nextSpace() {
    return this.move.origin + this.#count + 1;
  }

  /** @param {Pixel} tap */
  #tap(tap) {
    const spaces = this.board.scene.places.map((_, space) => ({ space }));
    if (this.board.tapped(tap, spaces)[0]?.space === this.#nextSpace) return this.step();
    sound.notThere();
    hush();
    announce(t("count.not-there"));
    this.next.classList.add("shown");
    replayAnimations(this.next);
  }

  #point() {
    this.#unpin();
    this.#unpin = this.board.pin(this.#nextSpace, this.next);
    this.next.setAttribute(
      "aria-label",
      t("count.next", { count: this.#count + 1, total: this.beads.length }),
    );
    this.next.classList.remove("shown");
    this.next.focus({ preventScroll: true });
  }
}
