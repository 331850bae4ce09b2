// Counting mode: the child taps each space, and the voice counts. Nothing is sent until the last.

/** @import {Option, Point} from "../types.js" */
/** @import {Board} from "../board/board.js" */
/** @import {Marble} from "../board/marbles.js" */
import { hop } from "../board/motion.js";
import { pose } from "../board/pose.js";
import { h, replayAnimations } from "../shell/dom.js";
import { sound } from "../shell/sound.js";
import { announce, hush } from "../shell/voice.js";
import { t } from "../shell/words.js";
import { hand } from "./tray.js";

const QUICK_HOP_MS = 240;

export class Counting {
  #count = 0;

  /** @param {Board} board @param {Option} option @param {(marble: Marble) => void} done */
  constructor(board, option, done) {
    this.board = board;
    this.option = option;
    this.done = done;
    this.marble = board.marbles.find(option.events[0].colour, option.origin);
    this.beads = Array.from({ length: option.landing - option.origin }, () => h("i"));
    this.tally = h("div", { class: "tally", "aria-hidden": "true" }, ...this.beads);
    /** @param {MouseEvent} click */
    const onclick = (click) => {
      click.stopPropagation();
      this.step();
    };
    this.next = h("button", { class: "next-space", onclick }, hand());
    this.holder = h("div", { class: "piece next" }, this.next);
    board.stage.append(this.holder);
    board.element.addEventListener("redrawn", this.#point);
    board.ontap = (point) => this.#tap(point);
    this.marble.element.classList.add("moving");
    this.#point();
    this.next.focus({ preventScroll: true });
  }

  step() {
    const { board, marble, option } = this;
    const isLast = marble.space + 1 === option.landing;
    const victim = isLast && option.victim ? board.marbles.find(option.victim, option.landing) : undefined;
    const hopped = hop(board, marble, this.#count, victim, QUICK_HOP_MS);
    this.beads[this.#count++].classList.add("counted");
    hush();
    announce(String(this.#count));
    if (!isLast) return this.#point();
    this.end();
    hopped.then(() => this.done(marble));
  }

  end() {
    this.holder.remove();
    this.board.ontap = null;
    this.board.element.removeEventListener("redrawn", this.#point);
    this.marble.element.classList.remove("moving");
  }

  /** @param {Point} point */
  #tap(point) {
    const { board } = this;
    const targets = board.picture.places.flatMap((_, space) =>
      board.pointsOf(space).map((at) => ({ at, space })),
    );
    if (board.nearest(point, targets)?.space === this.marble.space + 1) return this.step();
    sound.notThere();
    hush();
    announce(t("count.not-there"));
    this.next.classList.add("shown");
    replayAnimations(this.next);
  }

  #point = () => {
    const space = this.marble.space + 1;
    this.holder.style.transform = pose(this.board.middle(space), 100);
    this.next.setAttribute(
      "aria-label",
      t("count.next", { count: this.#count + 1, total: this.beads.length }),
    );
    this.next.classList.remove("shown");
  };
}
