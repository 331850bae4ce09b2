// Counting mode: the child taps each space, and the voice counts. Nothing is sent until the last.

/** @import {MovePreview, View} from "../backend/types.js" */
/** @import {BoardView, Pixel} from "../board/board-view.js" */
import { distance } from "../board/geometry.js";
import { perform } from "../board/show-move.js";
import { countedHop } from "../board/timeline.js";
import { h, replayAnimations } from "../ui/dom.js";
import { sound } from "../audio/sound.js";
import { isSecondHalf } from "../ui/double-taps.js";
import { announce } from "../audio/voice.js";
import { t } from "../ui/words.js";
import { hand } from "./tray.js";

/** @typedef {{seq: number, move: MovePreview, steps: number}} Count How far a move has been counted. */

export class Counting {
  #unpin = () => {};
  #hand = hand();
  /** @type {{tap?: Pixel, at: number, isOnHand?: boolean}} */
  #last;

  /** @param {BoardView} board @param {View} view @param {Count} count @param {() => void} done @param {Pixel} [tap] That chose the move. */
  constructor(board, view, count, done, tap) {
    const { move, steps } = count;
    this.board = board;
    this.count = count;
    this.done = done;
    this.#last = { tap, at: performance.now() };
    this.beads = Array.from({ length: move.landing - move.origin }, (_, index) =>
      h("i", { class: index < steps && "counted" }),
    );
    this.tally = h("div", { class: "tally", "aria-hidden": "true" }, ...this.beads);
    /** The button is larger than a small space, so a finger's tap goes on to the board. @param {MouseEvent} click */
    const onclick = (click) => {
      if (click.clientX || click.clientY) return;
      click.stopPropagation();
      this.step();
    };
    this.next = h("button", { class: "next-space", onclick }, this.#hand);
    board.ontap = (at) => this.#tap(at);
    board.place(
      view.seats.map(({ colour, marbles }) => {
        const counted = colour === view.to_move ? marbles.indexOf(move.origin) : -1;
        return {
          colour,
          marbles: marbles.map((space, index) => (index === counted ? space + steps : space)),
        };
      }),
    );
    this.#point();
  }

  step() {
    const { board, count } = this;
    const hopped = perform(board, countedHop(count.move.events, board.scene, count.steps));
    this.beads[count.steps].classList.add("counted");
    announce("count", { key: "count", number: count.steps + 1 });
    if (count.steps + 1 === this.beads.length) {
      this.end();
      hopped.then(this.done);
      return;
    }
    count.steps++;
    this.#point();
  }

  end() {
    this.#unpin();
    this.board.ontap = null;
  }

  get #nextSpace() {
    return this.count.move.origin + this.count.steps + 1;
  }

  /** @param {Pixel} tap */
  #tap(tap) {
    const [last, now] = [this.#last, performance.now()];
    const isOnSpace = this.board.tapped(tap, [{ space: this.#nextSpace }]).length > 0;
    const isOnHand = !isOnSpace && document.elementFromPoint(...tap) === this.#hand;
    // The hand lies beside its space, so the second half of a tap on it may fall on the next.
    if (isSecondHalf(tap, last) && (!isOnSpace || last.isOnHand)) return;
    this.#last = { tap, at: now, isOnHand };
    if (isOnSpace || isOnHand) return this.step();
    sound.notThere();
    announce("answer", { key: "refuse.not-there" });
    this.next.classList.add("shown");
    replayAnimations(this.next);
  }

  #point() {
    const [space, sea] = [this.#nextSpace, this.board.scene.places.length - 1];
    // The camera looks past the landing too, or it would give the landing away.
    this.board.reveal(
      [space, space - 1, space + 1, space + 2, space + 3].filter((each) => each <= sea),
      "count",
    );
    this.#unpin();
    this.#unpin = this.board.pin(space, this.next);
    this.next.setAttribute(
      "aria-label",
      t("count.next", { count: this.count.steps + 1, total: this.beads.length }),
    );
    this.next.classList.remove("shown");
    const [at, ...beside] = [space, space - 1, Math.min(space + 1, sea)].map((each) =>
      this.board.pixelOf(each),
    );
    const [across, down] = freeCorner(at, beside, this.next.offsetWidth);
    this.next.classList.toggle("leftwards", across < 0);
    this.next.classList.toggle("upwards", down < 0);
    this.next.focus({ preventScroll: true });
  }
}

/**
 * Where the hand goes. A tap on it counts, so it must cover neither the marble nor the space that a miscount taps.
 * @param {Pixel} at @param {Pixel[]} beside @param {number} reach How far the hand sticks out, in pixels.
 */
function freeCorner(at, [marble, after], reach) {
  /** @param {number[]} corner @param {Pixel} other */
  const towards = ([across, down], other) =>
    (across * (other[0] - at[0]) + down * (other[1] - at[1])) / (distance(at, other) || Infinity);
  const isCutOff = (/** @type {number[]} */ [across]) =>
    Math.abs(at[0] + across * reach - innerWidth / 2) > innerWidth / 2;
  /** All else being equal, it comes from below, and away from the marble. @param {number[]} corner */
  const cost = (corner) =>
    Math.max(towards(corner, marble) + 0.1, towards(corner, after), isCutOff(corner) ? 0.9 : 0) -
    0.1 * corner[1];
  return [1, -1]
    .flatMap((across) => [1, -1].map((down) => [across, down]))
    .sort((a, b) => cost(a) - cost(b))[0];
}
