// How the animals take a move. It is pure.

/** @import {Colour, GameEvent} from "../backend/types.js" */
/** @import {Beat} from "../board/timeline.js" */
/** @import {Mood} from "./animal.js" */

/** @param {GameEvent[]} events */
export const ridersOf = (events) => events.filter(({ kind }) => kind === "fell-in" || kind === "swept");

/** A ride forwards is a joke on whoever caused it. A ride back only leaves one wet. @param {GameEvent} rider @returns {[Colour, Mood]} */
const afterRide = ({ colour, space, to }) => [colour, to > space ? "laugh" : "shake"];

/** @param {Beat} beat @param {GameEvent[]} events @returns {[Colour, Mood][]} */
export function moodsAt(beat, events) {
  const [{ colour: mover }, riders] = [events[0], ridersOf(events)];
  if (beat.kind === "throw" || beat.kind === "swirl") return [[beat.marble.colour, "gasp"]];
  if (beat.kind === "knock") return [[riders[beat.rider].colour, "gasp"]];
  if (beat.kind === "plop") return [riders.length ? afterRide(riders[beat.rider ?? 0]) : [mover, "cheer"]];
  return [];
}

/** For a move that is shown without motion. @param {GameEvent[]} events @returns {[Colour, Mood][]} */
export function moodsAfter(events) {
  const riders = ridersOf(events);
  if (riders.length) return riders.map(afterRide);
  return events.some(({ kind }) => kind === "arrived") ? [[events[0].colour, "cheer"]] : [];
}
