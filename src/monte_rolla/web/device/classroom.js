// What a class's tablet stores. A device that stores none of it is a family's.

import { announceStored, onStoredElsewhere, readStored, store, textsIn } from "./local-storage.js";

const KEY = "monte-rolla-station";

/**
 * @typedef {object} Classroom
 * @property {Record<string, string>} setUp The preset, as its link has it.
 * @property {string[]} games This group's.
 * @property {Record<string, any>} family Its line-up, which stands in for the device's own.
 * @property {unknown} [solved] The ids of this group's puzzles.
 * @property {Record<string, any>} [ownSettings] Those that the preset has replaced.
 * @property {Record<string, any>} [oldPrizes] This group's, from before an upgrade.
 */

/** @type {Classroom | undefined} */
export let classroom;

export function readClassroom() {
  const { setUp, games, family, ...rest } = readStored(KEY);
  const isPreset = Boolean(setUp?.class) && Object.values(setUp).every((each) => typeof each === "string");
  classroom = isPreset ? { ...rest, setUp, games: textsIn(games), family: Object(family) } : undefined;
  return classroom;
}
readClassroom();

// Another tab may make this device a class's, free it, or call the next group.
onStoredElsewhere(() => {
  const before = JSON.stringify(classroom?.setUp);
  const isSamePreset = JSON.stringify(readClassroom()?.setUp) === before;
  dispatchEvent(new CustomEvent("classroom", { detail: { isSamePreset } }));
});

/** @param {Classroom | undefined} now */
export function keepClassroom(now) {
  store(KEY, (classroom = now) ?? {});
  announceStored();
}
