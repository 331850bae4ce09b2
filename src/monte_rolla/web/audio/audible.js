// When the page may hold the device's audio. Taking it stops whatever another app is playing.

import { preferences } from "../device/preferences.js";

const MUTE_BUTTON = "button[aria-pressed]:has(.icon-sound)";

export function isAudible() {
  return !preferences.muted && !document.hidden;
}

/** @param {string[]} kinds Of event. @param {() => void} wake Called inside each tap after which sound is wanted. */
export function onAudibleTap(kinds, wake) {
  /** @param {Event} tap */
  const ontap = ({ target }) =>
    isAudible() && !(target instanceof Element && target.closest(MUTE_BUTTON)) && wake();
  for (const kind of kinds) addEventListener(kind, ontap, { capture: true });
  let wasMuted = preferences.muted;
  addEventListener("preferences", () => {
    if (wasMuted && isAudible()) wake();
    wasMuted = preferences.muted;
  });
}

/** @param {() => void} release Called when the page is muted or hidden. */
export function onSilence(release) {
  const follow = () => isAudible() || release();
  addEventListener("preferences", follow);
  document.addEventListener("visibilitychange", follow);
}
