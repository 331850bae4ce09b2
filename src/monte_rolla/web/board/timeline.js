// What moves where, and when, for a move's events. It is pure: any view can play it, and the sounds follow it.

/** @import {Colour, GameEvent, Scene} from "../backend/types.js" */
/** @import {Frame} from "./cascade.js" */
/** @import {Point} from "./geometry.js" */
import { planCascade, TICK_MS } from "./cascade.js";
import { distance, downstream, middleOf } from "./geometry.js";

const HOP_MS = 330;
const COUNTED_HOP_MS = 240;
const LONGEST_WALK_MS = 4200;
const THROW_MS = 520;
const AFTER_RIDE_MS = 350;

/**
 * @typedef {{colour: Colour, space: number}} MarbleOn
 * @typedef {{kind: "hop", ms: number, marble: MarbleOn, victim?: Colour}} Hop To the next space.
 * @typedef {{kind: "touch-down", count: number}} TouchDown After this many hops before it.
 * @typedef {{kind: "landed"}} Landed The walk is over, and what it causes begins.
 * @typedef {{kind: "throw", ms: number, marble: MarbleOn, point: Point}} Throw Into the river, at this point.
 * @typedef {{kind: "ride", ms: number, basin: number, riders: (MarbleOn & {frames: Frame[]})[]}} Ride
 * @typedef {{kind: "splash" | "knock" | "wake", point: Point}} Effect
 * @typedef {{kind: "plop", order: number, rider?: number}} Plop A rider, or else the mover, rests in a basin.
 * @typedef {{kind: "home"}} Home A marble has reached the sea.
 * @typedef {{at: number} & (Hop | TouchDown | Landed | Throw | Ride | Effect | Plop | Home)} Beat
 * @typedef {{beats: Beat[], ms: number}} Timeline Beats are in order of time, in milliseconds at normal speed.
 */

/**
 * @param {GameEvent[]} events @param {Scene} scene
 * @param {boolean} isWalked Whether the marble has been counted to its landing already.
 * @returns {Timeline}
 */
export function timeline(events, scene, isWalked = false) {
  const [step] = events;
  const hops = isWalked ? 0 : step.to - step.space;
  const hopMs = Math.min(HOP_MS, LONGEST_WALK_MS / hops);
  const walk = Array.from({ length: hops }, (_, count) => hop(events, count, count * hopMs, hopMs)).flat();
  const landed = hops * hopMs;
  const { beats, ms } = aftermath(events, scene, landed);
  if (events.some(({ kind, to }) => kind === "arrived" && scene.places[to].kind === "sea"))
    beats.push({ kind: "home", at: ms });
  return { beats: [...walk, { kind: "landed", at: landed }, ...beats], ms };
}

/** One hop of a move that a child is counting out. @param {GameEvent[]} events @param {number} count @returns {Timeline} */
export function countedHop(events, count) {
  return { beats: hop(events, count, 0, COUNTED_HOP_MS), ms: COUNTED_HOP_MS };
}

/** @param {GameEvent[]} events @param {number} count @param {number} at @param {number} ms @returns {Beat[]} */
function hop(events, count, at, ms) {
  const [{ colour, space, to }] = events;
  const victim =
    space + count + 1 === to ? events.find(({ kind }) => kind === "captured")?.colour : undefined;
  return [
    { kind: "hop", at, ms: 0.8 * ms, marble: { colour, space: space + count }, victim },
    { kind: "touch-down", at: at + 0.8 * ms, count },
  ];
}

/** @param {GameEvent[]} events @param {Scene} scene @param {number} start @returns {Timeline} */
function aftermath(events, scene, start) {
  const carried = events.filter(({ kind }) => kind === "fell-in" || kind === "swept");
  if (!carried.length) {
    const isInBasin = events.some(({ kind }) => kind === "arrived");
    return { beats: isInBasin ? [{ kind: "plop", at: start, order: 0 }] : [], ms: start };
  }
  const [{ colour, space, to: basin }] = carried;
  const isThrown = events.some(({ kind }) => kind === "captured");
  // A marble thrown from a stone falls in beside its captor, not under it.
  const river = downstream(scene, space).slice(isThrown && scene.places[space].kind === "stone" ? 2 : 0);
  const { frames, moments } = planCascade(
    river,
    carried.map((each) => ({
      from: middleOf(scene, each.space),
      along: Math.max(0, river.length - downstream(scene, each.space).length) * distance(river[0], river[1]),
    })),
  );
  const [at, ms] = [start + (isThrown ? THROW_MS : 0), frames[0].length * TICK_MS];
  const riders = carried.map((each, index) => ({
    colour: each.colour,
    space: each.space,
    frames: frames[index],
  }));
  /** @type {Beat[]} */
  const beats = isThrown
    ? [{ kind: "throw", at: start, ms: THROW_MS, marble: { colour, space }, point: river[0] }]
    : [];
  beats.push({ kind: "splash", at, point: river[0] }, { kind: "ride", at, ms, basin, riders });
  let order = 0;
  for (const { kind, tick, at: point, rider } of moments) {
    const time = at + tick * TICK_MS;
    beats.push(kind === "plop" ? { kind, at: time, rider, order: order++ } : { kind, at: time, point });
  }
  return { beats, ms: at + ms + AFTER_RIDE_MS };
}
