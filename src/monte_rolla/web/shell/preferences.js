// What this device remembers. Where the browser forbids storage, choices last until the page closes.

const KEY = "monte-rolla";

/** @typedef {{language: string, muted: boolean, speed: string, hints: boolean, counting: boolean}} Preferences */

/** @type {Preferences} */
export const preferences = { language: "", muted: false, speed: "normal", hints: true, counting: false };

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
