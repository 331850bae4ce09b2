// Which puzzles are open to a child, and which comes next. It is pure.

/** @import {PuzzleEntry} from "../backend/types.js" */

/** @typedef {{solved: string[], chapter?: number, isFree?: boolean}} Progress */

/** A solved puzzle opens this many, so that no child is stuck at one. */
const OPENS = 2;
const LATEST = 5;

/** @param {PuzzleEntry[]} trail @param {number} place Past the trail's end is "another one". @param {Progress} progress */
export function isOpen(trail, place, { solved, chapter, isFree }) {
  const starts = [0, trail.findIndex((each) => each.chapter === chapter)].filter((start) => start >= 0);
  return (
    Boolean(isFree) ||
    starts.some((start) => place >= start && place < start + OPENS) ||
    trail.slice(Math.max(0, place - OPENS), place + 1).some(({ id }) => solved.includes(id))
  );
}

/** The first unsolved one after the furthest that she has solved. @param {PuzzleEntry[]} trail @param {Progress} progress */
export function nextPlace(trail, { solved, chapter }) {
  const start = Math.max(
    0,
    trail.findIndex((each) => each.chapter === chapter),
  );
  return Math.max(start, ...trail.map(({ id }, place) => (solved.includes(id) ? place + 1 : 0)));
}

/** How many dice suit her: the middle hand of the last few that she has solved. @param {PuzzleEntry[]} trail @param {string[]} solved */
export function usualHand(trail, solved) {
  const hands = trail.filter(({ id }) => solved.includes(id)).map(({ dice }) => dice.length);
  const latest = hands.slice(-LATEST).sort();
  return latest[Math.floor(latest.length / 2)] ?? 0;
}
