// All that moves on a toy, frame by frame: marbles, marks, spray, whirlpools and creatures.

/** @import {Point} from "../geometry.js" */
/** @import {Marble} from "../marbles.js" */
/** @import {Beat} from "../timeline.js" */
/** @import {Position} from "./projection.js" */
/** @import {Toy} from "./toy.js" */
import { lightThrough } from "./glass.js";
import { Glows } from "./glows.js";
import { lift } from "./projection.js";
import { positionOf, Rolling } from "./rolling.js";
import { Spray } from "./spray.js";

const NO_COLOUR = [0, 0, 0];

export class MovingParts {
  /** Where each marble was last drawn. @type {Map<Marble, {middle: Position, radius: number}>} */
  drawn = new Map();

  /** @param {Toy} toy */
  constructor(toy) {
    this.toy = toy;
    this.rolling = new Rolling(toy.plan);
    this.glows = new Glows(toy, this.rolling);
    this.spray = new Spray(toy.under, toy.over);
    this.whirlpools = toy.plan.scene.places
      .filter(({ kind }) => kind === "wave")
      .map(({ x, y }) => this.groundAt([x, y - 2]));
    this.waterfalls = toy.plan.props.filter(({ kind }) => kind === "waterfall");
  }

  /** @param {Point} point @returns {Position} */
  groundAt(point, above = 0) {
    const [x, y, z] = lift(point, this.toy.plan.heightAt(point));
    return [x, y + above, z];
  }

  /** @param {Beat} beat @param {number} start */
  act(beat, start) {
    const { rolling, spray } = this;
    const { marbles } = rolling;
    rolling.act(beat, start);
    if (beat.kind === "throw")
      spray.knock(this.groundAt(marbles.point(marbles.about(beat.marble)), 70), start);
    else if (beat.kind === "splash") spray.splash(this.groundAt(beat.point), start, 1);
    else if (beat.kind === "knock") spray.knock(this.groundAt(beat.point, 36), start);
    else if (beat.kind === "wake") spray.ripple(this.groundAt(beat.point), start);
    else if (beat.kind === "home") spray.cheer(this.groundAt(marbles.point(marbles.riders[0])), start);
    else if (beat.kind === "touch-down" && marbles.mover && (beat.on === "lake" || beat.on === "wave"))
      spray.ripple(this.groundAt(marbles.point(marbles.mover)), start);
    else if (beat.kind === "plop") {
      const marble = beat.rider === undefined ? marbles.mover : marbles.riders[beat.rider];
      if (marble) spray.splash(this.groundAt(marbles.point(marble)), start, 0.52);
    }
  }

  /** @param {number} now @param {{seconds: number, liveliness: number}} clock @returns {boolean} Whether anything is on its way. */
  pose(now, { seconds, liveliness }) {
    const { under, glass, over, creatures, uniforms } = this.toy;
    for (const batch of [under, glass, over]) batch.clear();
    uniforms.time.value = seconds;
    for (const at of this.whirlpools) under.draw("whirlpool", at, 40, NO_COLOUR, 1, 5 * seconds);
    for (const { at, height, size } of this.waterfalls)
      under.draw("falls", lift([at[0], at[1] - 106 * size], height), 96 * size, NO_COLOUR, 1, 0.9 * seconds);
    let isMoving = this.rolling.advance(now);
    for (const creature of creatures) {
      const { size, kind } = creature.prop;
      const [x, y, z] = creature.position;
      isMoving = creature.pose(now, seconds) || isMoving;
      if (creature.floats !== "air")
        under.draw("shadow", [x + 8, y, z], (kind === "boat" ? 70 : 42) * size, NO_COLOUR, 0.7);
    }
    this.glows.draw(seconds);
    const isFlying = (/** @type {Marble} */ marble) => Number(marble.element.classList.contains("moving"));
    const bodies = [...this.rolling.bodies].sort(
      ([a, one], [b, other]) => isFlying(a) - isFlying(b) || one.pose.at[1] - other.pose.at[1],
    );
    for (const [marble, { pose, spin }] of bodies) {
      const [aside, up] = this.glows.nudge(marble, seconds, liveliness);
      const rise = pose.rise + up + (pose.wet ? 2.5 * Math.sin(2 * seconds + 2 * marble.berth) : 0);
      const middle = positionOf({ ...pose, rise, at: [pose.at[0] + aside, pose.at[1]] });
      this.drawn.set(marble, { middle, radius: pose.radius });
      if (marble.element.classList.contains("sunk")) continue;
      const shadow = lift([pose.at[0] + 12 + 0.3 * rise, pose.at[1] + 8], pose.ground);
      under.draw(
        "shadow",
        shadow,
        1.25 * pose.radius,
        lightThrough(marble.colour),
        1 / (1 + Math.max(0, rise - 30) / 150),
        0.8,
      );
      if (pose.wet)
        under.draw(
          "ripple",
          lift([pose.at[0], pose.at[1] + 6], pose.ground),
          1.18 * pose.radius,
          [1, 1, 1],
          2 * pose.wet,
          0.04,
        );
      glass.draw(marble.colour, middle, pose.radius, spin, pose.wet * Math.max(0, 1 - up / 16));
    }
    return this.spray.draw(now) || isMoving;
  }
}
