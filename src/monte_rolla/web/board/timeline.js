// What moves where, and when, for a move's events. It is pure: any view can play it, and the sounds follow it.

/** @import {Colour, GameEvent, Kind, Scene} from "../backend/types.js" */
/** @import {Frame, Rider} from "./cascade.js" */
/** @import {Point} from "./geometry.js" */
import { planCascade, TICK_MS } from "./cascade.js";
import { distance, downstream, middleOf } from "./geometry.js";

const LIFT_MS = 110;
const HOP_MS = 330;
const COUNTED_HOP_MS = 240;
const LONGEST_WALK_MS = 4200;
const THROW_MS = 520;
const SWIRL_MS = 520;
const LONGEST_ROLL_BACK_MS = 900;
const AFTER_RIDE_MS = 350;
/** The last stretch of river, which a finishing marble rides, in the river's points. */
const LAST_STRETCH = 15;

/**
 * @typedef {{colour: Colour, space: number}} MarbleOn
 * @typedef {{kind: "hop", ms: number, marble: MarbleOn, victim?: Colour, point?: Point}} Hop To the next space. With
 *   a `point` that space is the sea, and the marble hops into the river there.
 * @typedef {{kind: "lift", ms: number, marble: MarbleOn}} Lift Off its space, where it waits for its move to be stored.
 * @typedef {{kind: "touch-down", count: number, on: Kind}} TouchDown After this many hops before it.
 * @typedef {{kind: "landed"}} Landed The walk is over, and what it causes begins.
 * @typedef {{kind: "throw", ms: number, marble: MarbleOn, point: Point}} Throw Into the river, at this point.
 * @typedef {{kind: "swirl", ms: number, marble: MarbleOn}} Swirl Round a wave, before the river takes it.
 * @typedef {{kind: "ride", ms: number, basin: number, riders: (MarbleOn & {frames: Frame[]})[]}} Ride
 * @typedef {{kind: "splash" | "knock" | "wake", point: Point, rider: number}} Effect
 * @typedef {{kind: "plop", order: number, rider?: number}} Plop A rider, or else the mover, rests in a basin.
 * @typedef {{kind: "home"}} Home A marble has reached the sea.
 * @typedef {{kind: "roll-back", ms: number, marble: MarbleOn, to: number}} RollBack Along the path, either way.
 * @typedef {{at: number} & (Lift | Hop | RollBack | TouchDown | Landed | Throw | Swirl | Ride | Effect | Plop | Home)} Beat
 * @typedef {{beats: Beat[], ms: number}} Timeline Beats are in order of time, in milliseconds at normal speed.
 */

/**
 * @param {GameEvent[]} events @param {Scene} scene
 * @param {boolean} isWalked Whether the marble has been counted to its landing already.
 * @param {number} [slowHopMs] For hops that are counted aloud.
 * @returns {Timeline}
 */
export function timeline(events, scene, isWalked = false, slowHopMs) {
  const [step] = events;
  const hops = isWalked ? 0 : step.to - step.space;
  const hopMs = slowHopMs ?? Math.min(HOP_MS, LONGEST_WALK_MS / hops);
  const walk = Array.from({ length: hops }, (_, count) => hop(events, scene, count, count * hopMs, hopMs));
  const landed = hops * hopMs;
  const { beats, ms } = aftermath(events, scene, landed);
  if (events.some(({ kind, to }) => kind === "arrived" && scene.places[to].kind === "sea"))
    beats.push({ kind: "home", at: ms - AFTER_RIDE_MS });
  return { beats: [...walk.flat(), { kind: "landed", at: landed }, ...beats], ms };
}

/** All marbles at once, to where they were. @param {{colour: Colour, marbles: number[]}[]} now @param {{marbles: number[]}[]} earlier @returns {Timeline} */
export function rollBack(now, earlier) {
  /** @type {({at: number} & RollBack)[]} */
  const beats = now.flatMap(({ colour, marbles: [rear, front] }, seat) => {
    const [a, b] = earlier[seat].marbles;
    const goals = rear !== a && front !== b && (rear === b || front === a) ? [b, a] : [a, b];
    return [rear, front].flatMap((space, index) => {
      const ms = Math.min(LONGEST_ROLL_BACK_MS, 200 + 70 * Math.abs(goals[index] - space));
      return space === goals[index]
        ? []
        : { kind: "roll-back", at: 0, ms, marble: { colour, space }, to: goals[index] };
    });
  });
  return { beats, ms: Math.max(0, ...beats.map(({ ms }) => ms)) };
}

/** @param {MarbleOn} marble @returns {Timeline} */
export function lifting(marble) {
  return { beats: [{ kind: "lift", at: 0, ms: LIFT_MS, marble }], ms: 0 };
}

/** One hop of a move that a child is counting out. @param {GameEvent[]} events @param {Scene} scene @param {number} count @returns {Timeline} */
export function countedHop(events, scene, count) {
  return { beats: hop(events, scene, count, 0, COUNTED_HOP_MS), ms: COUNTED_HOP_MS };
}

/** @param {GameEvent[]} events @param {Scene} scene @param {number} count @param {number} at @param {number} ms @returns {Beat[]} */
function hop(events, scene, count, at, ms) {
  const [{ colour, space, to }] = events;
  const { kind: on } = scene.places[space + count + 1];
  const victim =
    space + count + 1 === to ? events.find(({ kind }) => kind === "captured")?.colour : undefined;
  const point = on === "sea" ? lastStretch(scene)[0] : undefined;
  return [
    { kind: "hop", at, ms: 0.8 * ms, marble: { colour, space: space + count }, victim, point },
    { kind: "touch-down", at: at + 0.8 * ms, count, on },
  ];
}

/** It starts below the last slope's lowest stone, since a finishing marble sweeps nobody. @param {Scene} scene */
function lastStretch(scene) {
  const last = scene.rivers.length - 1;
  const stones = scene.places.filter(({ kind, river }) => kind === "stone" && river === last);
  const below = Math.max(
    scene.rivers[last].length - LAST_STRETCH,
    ...stones.map(({ entry }) => (entry ?? 0) + 5),
  );
  return scene.rivers[last].slice(Math.min(below, scene.rivers[last].length - 3));
}

/** @param {GameEvent[]} events @param {Scene} scene @param {number} start @returns {Timeline} */
function aftermath(events, scene, start) {
  const [step] = events;
  const carried = events.filter(({ kind }) => kind === "fell-in" || kind === "swept");
  if (scene.places[step.to].kind === "sea") {
    const river = lastStretch(scene);
    return ride(river, [{ colour: step.colour, space: step.to, from: river[0], along: 0 }], step.to, start);
  }
  if (!carried.length) {
    const isInBasin = events.some(({ kind }) => kind === "arrived");
    return { beats: isInBasin ? [{ kind: "plop", at: start, order: 0 }] : [], ms: start };
  }
  const [{ colour, space, to: basin }] = carried;
  const isThrown = events.some(({ kind }) => kind === "captured");
  // A marble thrown from a space in the river falls in beside its captor, not under it.
  const isInRiver = scene.places[space].kind === "stone" || scene.places[space].kind === "wave";
  const river = downstream(scene, space).slice(isThrown && isInRiver ? 2 : 0);
  const riders = carried.map((each) => ({
    colour: each.colour,
    space: each.space,
    from: middleOf(scene, each.space),
    along: Math.max(0, river.length - downstream(scene, each.space).length) * distance(river[0], river[1]),
  }));
  const marble = { colour, space };
  /** @type {Beat & {ms: number}} */
  const fall = isThrown
    ? { kind: "throw", at: start, ms: THROW_MS, marble, point: river[0] }
    : { kind: "swirl", at: start, ms: SWIRL_MS, marble };
  const { beats, ms } = ride(river, riders, basin, start + fall.ms);
  return { beats: [fall, ...beats], ms };
}

/** @param {Point[]} river @param {(MarbleOn & Rider)[]} carried @param {number} basin @param {number} at @returns {Timeline} */
function ride(river, carried, basin, at) {
  const { frames, moments } = planCascade(river, carried);
  const ms = frames[0].length * TICK_MS;
  const riders = carried.map(({ colour, space }, index) => ({ colour, space, frames: frames[index] }));
  /** @type {Beat[]} */
  const beats = [
    { kind: "splash", at, point: river[0], rider: 0 },
    { kind: "ride", at, ms, basin, riders },
  ];
  let order = 0;
  for (const { kind, tick, at: point, rider } of moments) {
    const time = at + tick * TICK_MS;
    beats.push(
      kind === "plop" ? { kind, at: time, rider, order: order++ } : { kind, at: time, point, rider },
    );
  }
  return { beats, ms: at + ms + AFTER_RIDE_MS };
}
