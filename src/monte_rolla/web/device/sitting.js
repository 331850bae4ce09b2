// A sitting: the games that are played in one go. It knows who swam last, and how long there has been play.
// If a grown-up has set its length, the sun sinks, and then the animals sleep.

import { announceStored, readStored, store } from "./local-storage.js";
import { preferences } from "./preferences.js";

const KEY = "monte-rolla-sitting";
const HOUR_MS = 3_600_000;
/** This long with no play ends a sitting; and this long ends the animals' sleep. */
const [BREAK_MS, NIGHT_MS] = [HOUR_MS, 3 * HOUR_MS];
const SUN_STEPS = 24;
const SUN_MS = 10_000;

/**
 * @typedef {object} Sitting
 * @property {number} played In milliseconds.
 * @property {string} game The latest that was opened. It may be played to its end.
 * @property {string} swimmer
 * @property {string[]} asked The players among whom she was chosen.
 * @property {string} [solver] Who is doing puzzles: a child's id, `guest` or `grown-up`.
 */

/** Since when play has gone on uncounted in this tab. @type {number | undefined} */
let since;

/** @returns {Sitting} */
export function sitting() {
  const { played, last, game, swimmer, asked, solver } = readStored(KEY);
  const isCurrent = Math.abs(Date.now() - last) < (shareOf(played) < 1 ? BREAK_MS : NIGHT_MS);
  return isCurrent && played >= 0 && Array.isArray(asked)
    ? { played, game, swimmer, asked, solver }
    : { played: 0, game: "", swimmer: "", asked: [] };
}

/** @param {Partial<Sitting>} change */
export function changeSitting(change) {
  store(KEY, { ...sitting(), ...change, last: Date.now() });
}

export function beginSitting() {
  store(KEY, {});
  showSun();
  announceStored();
}

/** @param {number} played */
function shareOf(played) {
  return preferences.sitting ? Math.min(1, played / (preferences.sitting * 60_000)) : 0;
}

function playedSoFar() {
  const uncounted = Date.now() - (since ?? Infinity);
  return sitting().played + (uncounted > 0 && uncounted < BREAK_MS ? uncounted : 0);
}

export function isBedtime() {
  return shareOf(playedSoFar()) >= 1;
}

/** @param {{screen: string, id?: string}} address */
export function isAsleepFor({ screen, id }) {
  return (
    isBedtime() &&
    (["lesson", "puzzles", "puzzle", "build"].includes(screen) ||
      (screen === "game" && id !== sitting().game))
  );
}

/** How far the sun has sunk, from 0 to 1. Style sheets have it as `--dusk`. */
export let dusk = 0;

export function showSun() {
  dusk = Math.floor(shareOf(playedSoFar()) * SUN_STEPS) / SUN_STEPS;
  document.documentElement.style.setProperty("--dusk", String(dusk));
}

/** Count the time while this screen is in view and in play. Gives the function to call when that may have changed. @param {() => boolean} isInPlay @param {AbortSignal} signal */
export function keepTime(isInPlay, signal) {
  const count = () => {
    const goesOn = isInPlay() && !document.hidden && !signal.aborted;
    if (goesOn || since) changeSitting({ played: playedSoFar() });
    since = goesOn ? Date.now() : undefined;
    showSun();
  };
  const timer = setInterval(showSun, SUN_MS);
  for (const kind of ["visibilitychange", "pointerup", "keyup"])
    document.addEventListener(kind, count, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    count();
  });
  count();
  return count;
}
