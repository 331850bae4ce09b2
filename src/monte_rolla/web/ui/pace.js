// How long things take. With reduced motion, or in a hidden tab, nothing waits.

import { preferences } from "../device/preferences.js";

export const SPEEDS = { slow: 1.5, normal: 1, fast: 0.5 };
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function isStill() {
  return reducedMotion.matches || document.hidden;
}

/** @param {number} ms */
export function paced(ms) {
  return isStill() ? 0 : ms * SPEEDS[preferences.speed];
}

/** @param {number} ms @returns {Promise<void>} */
export function sleep(ms) {
  return ms > 0 ? new Promise((resolve) => setTimeout(resolve, ms)) : Promise.resolve();
}

/** A paced wait, which throws if the screen has been left. @param {number} ms @param {AbortSignal} signal */
export async function pause(ms, signal) {
  await sleep(paced(ms));
  signal.throwIfAborted();
}
