// How this device looks and sounds.

import { readStored, store } from "./stored.js";

const KEY = "monte-rolla";

/**
 * @typedef {object} Preferences
 * @property {string} language
 * @property {boolean} muted
 * @property {string} speed
 * @property {boolean} hints
 * @property {boolean} [counting] From when one choice held for every child. `family.js` starts from it.
 * @property {boolean} numbers Whether the referee, the editor and the review number the spaces.
 * @property {"3d" | "flat"} view
 * @property {"moving" | "still"} camera
 */

/** @type {Preferences} */
export const preferences = {
  language: "",
  muted: false,
  speed: "normal",
  hints: true,
  numbers: true,
  view: "3d",
  camera: "moving",
  ...readStored(KEY),
};

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  store(KEY, Object.assign(preferences, change));
}
