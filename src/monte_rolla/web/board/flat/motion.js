// A timeline on the flat board. Each beat starts an animation, which the browser's compositor runs.

/** @import {Point} from "../geometry.js" */
/** @import {Beat, MarbleOn, Ride, Timeline} from "../timeline.js" */
/** @import {FlatBoard} from "./flat-board.js" */
/** @import {Marble} from "./marbles.js" */
import { paced, sleep } from "../../shell/pace.js";
import { SIZE } from "../cascade.js";
import { leap } from "../geometry.js";
import { knock, ripple, splash } from "./effects.js";
import { pose } from "./pose.js";

const SHARES = Array.from({ length: 9 }, (_, index) => index / 8);

export class Motion {
  /** The marble that hopped last. It may pass over its twin, or land on it. @type {Marble | undefined} */
  #mover;
  /** @type {Marble | undefined} */
  #thrown;
  /** @type {Marble[]} */
  #riders = [];

  /** @param {FlatBoard} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Timeline} timeline @param {(beat: Beat) => void} onbeat */
  async play({ beats, ms }, onbeat) {
    const [start, { scene, signal }] = [performance.now(), this.board];
    const until = async (/** @type {number} */ at) => {
      await sleep(start + paced(at) - performance.now());
      signal.throwIfAborted();
    };
    this.#thrown = undefined;
    for (const beat of beats) {
      if (beat.at) await until(beat.at);
      // Once the screen has turned, the timeline's points belong to a picture that is gone.
      this.#act(beat, this.board.scene === scene);
      onbeat(beat);
    }
    await until(ms);
  }

  /** @param {Beat} beat @param {boolean} pointsHold */
  #act(beat, pointsHold) {
    const { board } = this;
    const { marbles } = board;
    if (beat.kind === "hop") {
      const marble = (this.#mover = this.#find(beat.marble));
      const [from, to] = [marbles.point(marble), marble.space + 1];
      marble.element.classList.add("moving");
      marbles.put(marble, to, beat.victim && marbles.find(beat.victim, to).slot);
      jump(marble, from, marbles.point(marble), marbles.size(marble), beat.ms);
    } else if (beat.kind === "throw") {
      const marble = (this.#thrown = marbles.find(beat.marble.colour, beat.marble.space, this.#mover));
      this.#mover?.element.classList.remove("moving");
      marble.element.classList.add("moving");
      knock(board, marbles.point(marble));
      if (!pointsHold) return;
      marble.element.style.transform = pose(beat.point, SIZE);
      jump(marble, marbles.point(marble), beat.point, SIZE, beat.ms, 130, 360);
    } else if (beat.kind === "ride") {
      this.#ride(beat, pointsHold);
    } else if (beat.kind === "plop") {
      const marble = beat.rider === undefined ? this.#mover : this.#riders[beat.rider];
      if (marble) splash(board, marbles.point(marble), beat.rider === undefined ? 5 : 3);
    } else if ("point" in beat && pointsHold) {
      ({ splash, knock, wake: ripple })[beat.kind](board, beat.point);
    }
  }

  /** @param {Ride} ride @param {boolean} pointsHold */
  #ride({ riders, basin, ms }, pointsHold) {
    const { marbles } = this.board;
    this.#riders = riders.map((rider, index) => (index === 0 && this.#thrown) || this.#find(rider));
    this.#riders.forEach((marble, index) => {
      marbles.put(marble, basin);
      const [rest, shrink] = [marbles.point(marble), marbles.size(marble) - SIZE];
      const keyframes = riders[index].frames.map(({ at, size, turn, settled }) => ({
        transform: pose(leap(at, rest, settled, 46), size + shrink * settled, turn),
      }));
      if (pointsHold) marble.element.animate(keyframes, paced(ms));
    });
  }

  /** @param {MarbleOn} marble */
  #find({ colour, space }) {
    const mover = this.#mover;
    return mover?.colour === colour && mover.space === space ? mover : this.board.marbles.find(colour, space);
  }
}

/** @param {Marble} marble @param {Point} from @param {Point} to @param {number} size @param {number} ms */
function jump(marble, from, to, size, ms, height = 42, turn = 0) {
  const frames = SHARES.map((share) => ({
    transform: pose(
      leap(from, to, share, height),
      size * (1 + 0.3 * Math.sin(Math.PI * share)),
      turn * share,
    ),
  }));
  marble.element.animate(frames, paced(ms));
}
