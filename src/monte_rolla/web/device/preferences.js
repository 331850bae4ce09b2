// How this device looks and sounds.

import { among, announceStored, onStoredElsewhere, readStored, store } from "./local-storage.js";

const KEY = "monte-rolla";
export const SITTING_MINUTES = [10, 15, 20, 30, 45, 60];

/**
 * @typedef {object} Preferences
 * @property {string} language
 * @property {boolean} muted
 * @property {Record<string, unknown>} voices For each language, the id of a device's voice that a grown-up has chosen.
 * @property {boolean} sayNames Whether a device's voice is given the children's names.
 * @property {boolean} explain Whether the owl explains each rule as it first comes up.
 * @property {"slow" | "normal" | "fast"} speed
 * @property {boolean} hints
 * @property {boolean} numbers Whether the referee, the editor and the review number the spaces.
 * @property {"3d" | "flat"} view
 * @property {"moving" | "still"} camera
 * @property {number} sitting How many minutes one lasts, or 0 for no limit.
 */

/** What does not fit, as a newer or a damaged store may hold, gives way to the default. @param {Record<string, unknown>} stored @returns {Preferences} */
function preferencesFrom({
  language,
  muted,
  voices,
  sayNames,
  explain,
  speed,
  hints,
  numbers,
  view,
  camera,
  sitting,
}) {
  return {
    language: typeof language === "string" && /^[a-z]{2,3}$/.test(language) ? language : "",
    muted: muted === true,
    voices: { ...Object(voices) },
    sayNames: sayNames === true,
    explain: explain !== false,
    speed: among(/** @type {const} */ (["slow", "fast"]), [speed])[0] ?? "normal",
    hints: hints !== false,
    numbers: numbers !== false,
    view: view === "flat" ? view : "3d",
    camera: camera === "still" ? camera : "moving",
    sitting: among(SITTING_MINUTES, [sitting])[0] ?? 0,
  };
}

export const preferences = preferencesFrom(readStored(KEY));
onStoredElsewhere(readPreferences);

function readPreferences() {
  Object.assign(preferences, preferencesFrom(readStored(KEY)));
  announceStored();
}

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  store(KEY, { ...readStored(KEY), ...change });
  readPreferences();
}

/** Take in the settings from a backup, where this device has made no other choice. @param {unknown} saved @param {boolean} isInUse */
export function mergePreferences(saved, isInUse) {
  const [usual, own] = [{}, readStored(KEY)].map((each) => new Map(Object.entries(preferencesFrom(each))));
  // A voice is one device's, and so is the trust in it. The others would take something from the children here.
  const kept = ["voices", "sayNames", ...(isInUse ? ["muted", "hints", "explain", "sitting"] : [])];
  const theirs = Object.entries(preferencesFrom(Object(saved)));
  prefer(
    Object.fromEntries(theirs.filter(([name]) => own.get(name) === usual.get(name) && !kept.includes(name))),
  );
}
