// What a class's tablet stores. A device that stores none of it is a family's.

import { announceStored, onStoredElsewhere, readStored, store, textsIn } from "./local-storage.js";

const KEY = "monte-rolla-station";

/**
 * @typedef {object} Classroom
 * @property {Record<string, string>} setUp The preset, as its link has it.
 * @property {string[]} games This child's.
 * @property {Record<string, any>} family It stands in for the device's own, which is left as it is.
 */

/** @type {Classroom | undefined} */
export let classroom;

export function readClassroom() {
  const { setUp, games, family } = readStored(KEY);
  const isPreset = Boolean(setUp?.class) && Object.values(setUp).every((each) => typeof each === "string");
  classroom = isPreset ? { setUp, games: textsIn(games), family: Object(family) } : undefined;
  return classroom;
}
readClassroom();

// Another tab may make this device a class's, free it, or call the next child.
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
