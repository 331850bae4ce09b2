// How marbles lie and move on the mountain. The timeline says where and when; this adds height and spin.

/** @import {Point} from "../geometry.js" */
/** @import {Marble} from "../marbles.js" */
/** @import {Beat, Ride} from "../timeline.js" */
/** @import {Plan} from "./plan.js" */
/** @import {Position} from "./projection.js" */
import { h } from "../../ui/dom.js";
import { paced } from "../../ui/pace.js";
import { Euler, Quaternion, Vector3 } from "../../vendor/three.js";
import { SIZE } from "../cascade.js";
import { distance, leap } from "../geometry.js";
import { Marbles } from "../marbles.js";
import { STONE_HEIGHT } from "./course.js";
import { MARBLE_RADIUS } from "./framing.js";
import { COS, lift, SIN } from "./projection.js";

/**
 * @typedef {object} Pose
 * @property {Point} at The ground under the marble, as the camera sees it.
 * @property {number} ground That ground's height.
 * @property {number} rise How far its middle is above the ground.
 * @property {number} radius
 * @property {number} wet How deep it lies in water, from 0 to 1.
 *
 * @typedef {{start: number, ms: number, poseAt: (share: number) => Pose}} Motion Its last pose holds.
 * @typedef {{pose: Pose, spin: Quaternion, motion?: Motion}} Body
 */

const SETTLE_MS = 420;
const [AXIS, TURN] = [new Vector3(), new Quaternion()];

/** @param {Pose} pose @returns {Position} */
export function positionOf({ at, ground, rise }) {
  const [x, y, z] = lift(at, ground);
  return [x, y + rise, z];
}

export class Rolling {
  /** @type {Map<Marble, Body>} */
  bodies = new Map();

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.marbles = new Marbles(
      plan,
      () => h("div", { class: "marble" }),
      (marble) => this.#put(marble),
    );
    const stones = plan.scene.places.filter(({ kind }) => kind === "stone");
    /** What a rider bounces over. @type {Point[]} */
    this.hurdles = [...plan.scene.bridges, ...stones.map(({ slots }) => slots[0])];
  }

  /** How a marble lies in a slot. @param {{space: number, slot: number}} place @returns {Pose} */
  restOn(place) {
    const { kind, river, size } = this.plan.scene.places[place.space];
    const [at, radius] = [this.marbles.point(place), MARBLE_RADIUS * (size / SIZE) ** 0.85];
    const ground = this.plan.heightAt(at);
    if (river === null || kind === "wave") return { at, ground, radius, rise: 0.35 * radius, wet: 0.36 };
    if (kind === "stone") return { at, ground: ground + STONE_HEIGHT, radius, rise: 0.72 * radius, wet: 0 };
    return { at, ground, radius, rise: 0.55 * radius, wet: 0 };
  }

  /** @param {Marble} marble */
  bodyOf(marble) {
    return /** @type {Body} */ (this.bodies.get(marble));
  }

  /** @param {Beat} beat @param {number} start */
  act(beat, start) {
    const { marbles } = this;
    /** @param {Marble} marble @param {number} ms @param {Motion["poseAt"]} poseAt */
    const move = (marble, ms, poseAt) => (this.bodyOf(marble).motion = { start, ms: paced(ms), poseAt });
    if (beat.kind === "lift") {
      const marble = marbles.lift(beat.marble);
      const from = this.#lastPose(marble);
      move(marble, beat.ms, (share) => ({ ...from, rise: from.rise + 46 * Math.sqrt(share), wet: 0 }));
    } else if (beat.kind === "hop") {
      const from = this.#lastPose(marbles.about(beat.marble));
      const marble = marbles.hop(beat);
      const to = beat.point ? this.#afloat(beat.point) : this.#restOf(marble);
      move(marble, beat.ms, (share) => between(from, to, share, 16 + 0.13 * distance(from.at, to.at)));
    } else if (beat.kind === "landed" && marbles.mover?.element.matches(".moving")) {
      // It rocks to rest in its hollow.
      const rest = this.#lastPose(marbles.mover);
      const rock = (/** @type {number} */ share) => 9 * Math.sin(4 * Math.PI * share) * (1 - share);
      move(marbles.mover, SETTLE_MS, (share) => ({ ...rest, at: [rest.at[0] + rock(share), rest.at[1]] }));
    } else if (beat.kind === "roll-back") {
      const { marble, way } = marbles.rollBack(beat);
      const poses = way.map((place) => this.restOn(place));
      move(marble, beat.ms, (share) => {
        const step = Math.min(poses.length - 2, Math.floor(share * (poses.length - 1)));
        return between(poses[step], poses[step + 1], share * (poses.length - 1) - step, 0);
      });
    } else if (beat.kind === "throw") {
      const victim = marbles.throw(beat.marble);
      const [from, to] = [this.#lastPose(victim), this.#afloat(beat.point)];
      move(victim, beat.ms, (share) => between(from, to, share, 210));
      if (!marbles.mover) return;
      const [above, seated] = [this.#lastPose(marbles.mover), this.restOn(marbles.mover)];
      move(marbles.mover, 300, (share) => between(above, seated, share * share, 0));
    } else if (beat.kind === "swirl") {
      const marble = marbles.about(beat.marble);
      const rest = this.restOn(marble);
      move(marble, beat.ms, (share) => {
        const [angle, reach] = [3.5 * Math.PI * share, 26 * Math.sin(Math.PI * share)];
        return {
          ...rest,
          at: [rest.at[0] + reach * Math.cos(angle), rest.at[1] + reach * SIN * Math.sin(angle)],
        };
      });
    } else if (beat.kind === "ride") {
      const before = beat.riders.map((rider) => this.restOn({ space: rider.space, slot: 0 }));
      marbles.ride(beat).forEach((marble, index) => {
        const rest = this.restOn(marble);
        move(marble, beat.ms, (share) =>
          this.#riding(beat.riders[index].frames, share, index ? before[index] : null, rest),
        );
      });
    }
  }

  /** Bring every marble up to this time. It turns by as much as it has rolled. @param {number} now @returns {boolean} Whether any is moving. */
  advance(now) {
    let isMoving = false;
    for (const body of this.bodies.values()) {
      if (!body.motion) continue;
      const { start, ms, poseAt } = body.motion;
      const share = ms ? Math.max(0, Math.min(1, (now - start) / ms)) : 1;
      const pose = poseAt(share);
      const [across, down] = [pose.at[0] - body.pose.at[0], (pose.at[1] - body.pose.at[1]) / SIN];
      const rolled = Math.hypot(across, down);
      if (rolled) {
        AXIS.set(down, across * SIN, -across * COS).divideScalar(rolled);
        body.spin.premultiply(TURN.setFromAxisAngle(AXIS, rolled / pose.radius)).normalize();
      }
      body.pose = pose;
      isMoving ||= share < 1;
    }
    return isMoving;
  }

  /** @param {Marble} marble */
  #put(marble) {
    const spin = new Quaternion().setFromEuler(new Euler(0.1, 0.15 - 0.3 * (marble.berth % 2), 0.3));
    const body = this.bodies.get(marble) ?? /** @type {Body} */ ({ pose: this.restOn(marble), spin });
    this.bodies.set(marble, body);
    const rest = this.restOn(marble);
    body.motion = { start: 0, ms: 0, poseAt: () => rest };
  }

  /** A marble that passes over another perches on it. @param {Marble} marble */
  #restOf(marble) {
    const rest = this.restOn(marble);
    const isOnTop = this.marbles.all.some(
      (other) => other !== marble && other.space === marble.space && other.slot === marble.slot,
    );
    return isOnTop ? { ...rest, rise: rest.rise + 1.8 * rest.radius, wet: 0 } : rest;
  }

  /** @param {Marble} marble */
  #lastPose(marble) {
    const { motion, pose } = this.bodyOf(marble);
    return motion?.poseAt(1) ?? pose;
  }

  /** @param {Point} at @returns {Pose} */
  #afloat(at) {
    return {
      at,
      ground: this.plan.heightAt(at),
      radius: 1.08 * MARBLE_RADIUS,
      rise: 0.4 * MARBLE_RADIUS,
      wet: 0.24,
    };
  }

  /** @param {Ride["riders"][0]["frames"]} frames @param {number} share @param {Pose | null} stone Where it waits to be knocked off. @param {Pose} rest */
  #riding(frames, share, stone, rest) {
    const tick = Math.min(frames.length - 1.001, share * frames.length);
    const [a, b] = frames.slice(Math.floor(tick));
    const mix = (/** @type {"size" | "settled"} */ key) => a[key] + (b[key] - a[key]) * (tick % 1);
    const pose = this.#afloat(leap(a.at, b.at, tick % 1, 0));
    const nearest = Math.min(...this.hurdles.map((hurdle) => distance(hurdle, pose.at)));
    const bounce = Math.max(0, 1 - (nearest / 72) ** 2);
    const riding = {
      ...pose,
      rise: pose.rise + 30 * bounce + 1.2 * (mix("size") - SIZE),
      wet: pose.wet * (1 - Math.min(1, 2 * bounce)),
    };
    if (mix("settled")) return share < 1 ? between(pose, rest, mix("settled"), 70) : rest;
    return stone ? between(stone, riding, Math.min(1, distance(stone.at, pose.at) / 24), 0, pose.at) : riding;
  }
}

/** @param {Pose} from @param {Pose} to @param {number} share @param {number} height Of the leap. @returns {Pose} */
function between(from, to, share, height, at = leap(from.at, to.at, share, 0)) {
  const mix = (/** @type {Exclude<keyof Pose, "at">} */ key) => from[key] + (to[key] - from[key]) * share;
  const up = 4 * height * share * (1 - share);
  return {
    at,
    ground: mix("ground"),
    radius: mix("radius"),
    rise: mix("rise") + up,
    wet: mix("wet") * Math.max(0, 1 - up / 24),
  };
}
