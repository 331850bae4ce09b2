// Marks on the mountain: marbles that can move bob, and light shows each landing and who would ride the river.

/** @import {Marble} from "../marbles.js" */
/** @import {Mark} from "../board-view.js" */
/** @import {Pose, Rolling} from "./rolling.js" */
/** @import {Toy} from "./toy.js" */
import { picture } from "../../ui/icons.js";
import { downstream, middleOf } from "../geometry.js";
import { harmless } from "../drawing-faults.js";
import { tintOf } from "../mark-colours.js";
import { tagOf, tagSide } from "../tags.js";
import { rgb } from "./carving.js";
import { lift } from "./projection.js";
import { positionOf } from "./rolling.js";

const NO_GLOW = 1e6;

export class Glows {
  /** The moves that are not dimmed; or with null, all. @type {number[] | null} */
  bright = null;
  /** @type {ReturnType<Glows["layOut"]>[]} */
  #marks = [];
  /** @type {Element[]} */
  #tags = [];

  /** @param {Toy} toy @param {Rolling} rolling */
  constructor(toy, rolling) {
    this.toy = toy;
    this.rolling = rolling;
  }

  get isLit() {
    return this.#marks.length > 0;
  }

  /** @param {Mark[]} marks */
  show(marks) {
    this.#marks = marks.flatMap((mark) => harmless(() => this.layOut(mark)) ?? []);
    this.bright = null;
    for (const tag of this.#tags.splice(0)) tag.remove();
    for (const { index, mover } of this.#marks) {
      const name = mover && tagOf(index, marks.length);
      if (!name) continue;
      const [across, down] = tagSide(this.rolling.marbles, mover, mover.element.childElementCount);
      const tag = mover.element.appendChild(picture(name, "tag"));
      tag.style.translate = `${90 * across - 50}% ${90 * down - 50}%`;
      this.#tags.push(tag);
    }
    // One move's dots would show through another's landing.
    const landings = this.#marks.map(({ to }) => to);
    for (const mark of this.#marks) mark.steps = mark.steps.filter(({ space }) => !landings.includes(space));
  }

  /** @param {Mark} mark */
  layOut(mark) {
    const { events, style, index } = mark;
    const [{ rolling }, { scene }, [step]] = [this, this.toy.plan, events];
    const mover = style === "trace" ? undefined : rolling.marbles.find(step.colour, step.space);
    const shown = style === "marble" ? [] : events;
    const victim = events.find(({ kind }) => kind === "captured")?.colour;
    const carried = shown.filter(({ kind }) => kind === "fell-in" || kind === "swept");
    const on = (/** @type {number} */ space, slot = 0) => rolling.restOn({ space, slot });
    const landing = on(step.to, mover && rolling.marbles.slotOn(mover, step.to, victim));
    const first = step.space + (mover ? 1 : 0);
    return {
      index,
      mover,
      tint: rgb(Number.parseInt(tintOf(mark).slice(1), 16)),
      steps: Array.from({ length: shown.length && step.to - first }, (_, count) => ({
        ...on(first + count),
        space: first + count,
        at: middleOf(scene, first + count),
      })),
      to: shown.length ? step.to : undefined,
      landing: shown.length && !(mover && victim) ? landing : undefined,
      ghost: mover && shown.length && !victim ? landing : undefined,
      river: carried.length
        ? [scene.places[carried[0].space].river ?? 0, downstream(scene, carried[0].space)[0][1]]
        : undefined,
      /** @type {Marble[]} */
      riders: mover
        ? carried.slice(victim ? 0 : 1).map(({ colour, space }) => rolling.marbles.find(colour, space))
        : [],
    };
  }

  /** How far a marble is nudged, sideways and up. @param {Marble} marble @param {number} seconds @param {number} liveliness 0 when all is at rest. */
  nudge(marble, seconds, liveliness) {
    const lit = this.#marks.filter(({ index }) => this.#isBright(index));
    if (lit.some(({ mover }) => mover?.colour === marble.colour && mover.space === marble.space))
      return [0, 8 + liveliness * 26 * Math.abs(Math.sin(3.4 * seconds))];
    const trembles = lit.some(({ riders }) => riders.includes(marble)) && Math.sin(3.4 * seconds) > 0.3;
    return [trembles ? liveliness * 3 * Math.sin(38 * seconds) : 0, 0];
  }

  /** @param {number} seconds */
  draw(seconds) {
    const { under, glass, uniforms } = this.toy;
    const groundOf = (/** @type {Pose} */ pose) => lift(pose.at, pose.ground);
    uniforms.glows.value.fill(NO_GLOW);
    for (const { index, mover, tint, steps, landing, ghost, river, riders } of this.#marks) {
      const [alpha, swell] = this.#isBright(index) ? [1, 1 + 0.05 * Math.sin(3.4 * seconds)] : [0.16, 1];
      // A light runs from the marble to its landing.
      const runner = (seconds * 7) % (steps.length + 5);
      steps.forEach((pose, count) =>
        under.draw(
          "dot",
          groundOf(pose),
          19 + 7 * Math.max(0, 1 - Math.abs(runner - count - 1)),
          tint,
          alpha,
        ),
      );
      if (mover) under.draw("glow", groundOf(this.rolling.restOn(mover)), 88, tint, alpha);
      if (landing) under.draw("landing", groundOf(landing), 88 * swell, tint, alpha, 2 * seconds);
      for (const rider of riders)
        under.draw("soak", groundOf(this.rolling.restOn(rider)), 82 * swell, tint, alpha);
      if (ghost && mover)
        glass.draw(
          mover.colour,
          positionOf({ ...ghost, rise: 10 }),
          0.72 * ghost.radius,
          this.rolling.bodyOf(mover).spin,
          0,
          0.62 * alpha,
        );
      if (river && alpha === 1) uniforms.glows.value.set([...tint, river[1]], 4 * river[0]);
    }
  }

  /** @param {number | undefined} index */
  #isBright(index) {
    return !this.bright || index === undefined || this.bright.includes(index);
  }
}
