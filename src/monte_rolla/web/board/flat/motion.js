// A timeline on the flat board. Each beat starts an animation, which the browser's compositor runs.

/** @import {Point} from "../geometry.js" */
/** @import {Marble} from "../marbles.js" */
/** @import {Beat, Ride, Timeline} from "../timeline.js" */
/** @import {FlatBoard} from "./flat-board.js" */
import { paced } from "../../ui/pace.js";
import { playBeats } from "../timeline-clock.js";
import { SIZE } from "../cascade.js";
import { leap } from "../geometry.js";
import { knock, ripple, splash } from "./effects.js";
import { pose } from "./pose.js";

const SHARES = Array.from({ length: 9 }, (_, index) => index / 8);

export class Motion {
  /** @param {FlatBoard} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Timeline} timeline @param {(beat: Beat) => void} onbeat @param {AbortSignal} [stop] */
  play(timeline, onbeat, stop) {
    const { scene, signal } = this.board;
    return playBeats(
      timeline,
      signal,
      (beat) => {
        // Once the screen has turned, the timeline's points belong to a picture that is gone.
        this.#act(beat, this.board.scene === scene);
        onbeat(beat);
      },
      stop,
    );
  }

  /** @param {Beat} beat @param {boolean} pointsHold */
  #act(beat, pointsHold) {
    const { board } = this;
    const { marbles } = board;
    if (beat.kind === "lift") {
      const marble = marbles.lift(beat.marble);
      marble.element.style.transform = pose(marbles.point(marble), 1.15 * marbles.size(marble));
    } else if (beat.kind === "hop") {
      const from = marbles.point(marbles.about(beat.marble));
      const marble = marbles.hop(beat);
      jump(marble, from, (pointsHold && beat.point) || marbles.point(marble), marbles.size(marble), beat.ms);
    } else if (beat.kind === "roll-back") {
      const { marble, way } = marbles.rollBack(beat);
      const frames = way.map((place, step) => ({
        transform: pose(marbles.point(place), marbles.size(place), (-360 * step) / (way.length - 1)),
      }));
      marble.element.animate(frames, paced(beat.ms));
    } else if (beat.kind === "throw") {
      const marble = marbles.throw(beat.marble);
      knock(board, marbles.point(marble));
      if (pointsHold) jump(marble, marbles.point(marble), beat.point, SIZE, beat.ms, 130, 360);
    } else if (beat.kind === "swirl") {
      const marble = marbles.about(beat.marble);
      jump(marble, marbles.point(marble), marbles.point(marble), SIZE, beat.ms, 0, 720);
    } else if (beat.kind === "ride") {
      this.#ride(beat, pointsHold);
    } else if (beat.kind === "plop") {
      const marble = beat.rider === undefined ? marbles.mover : marbles.riders[beat.rider];
      if (marble) splash(board, marbles.point(marble), beat.rider === undefined ? 5 : 3);
    } else if ("point" in beat && pointsHold) {
      ({ splash, knock, wake: ripple })[beat.kind](board, beat.point);
    }
  }

  /** @param {Ride} ride @param {boolean} pointsHold */
  #ride(ride, pointsHold) {
    const { marbles } = this.board;
    marbles.ride(ride).forEach((marble, index) => {
      const [rest, shrink] = [marbles.point(marble), marbles.size(marble) - SIZE];
      const keyframes = ride.riders[index].frames.map(({ at, size, turn, settled }) => ({
        transform: pose(leap(at, rest, settled, 46), size + shrink * settled, turn),
      }));
      if (pointsHold) marble.element.animate(keyframes, paced(ride.ms));
    });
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
  marble.element.style.transform = pose(to, size);
  marble.element.animate(frames, paced(ms));
}
