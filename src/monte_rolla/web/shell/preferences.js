// What this device remembers. Where the browser forbids storage, choices last until the page closes.

const KEY = "monte-rolla";

/**
 * @typedef {object} Preferences
 * @property {string} language
 * @property {boolean} muted
 * @property {string} speed
 * @property {boolean} hints
 * @property {boolean} counting
 * @property {"3d" | "flat"} view
 * @property {"moving" | "still"} camera
 */

/** @type {Preferences} */
export const preferences = {
  language: "",
  muted: false,
  speed: "normal",
  hints: true,
  counting: false,
  view: "3d",
  camera: "moving",
};

try {
  Object.assign(preferences, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
} catch {
  // The defaults stand.
}

/** @param {Partial<Preferences>} change */
export function prefer(change) {
  Object.assign(preferences, change);
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // Kept in memory only.
  }
  dispatchEvent(new Event("preferences"));
}
