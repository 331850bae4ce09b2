// Whether this device is a station: a tablet that stays on one set-up, for one child after another.

import { announceStored, onStoredElsewhere, readStored, store, textsIn } from "./stored.js";

const KEY = "monte-rolla-station";

/**
 * @typedef {object} Station
 * @property {Record<string, string>} setUp As its link has it.
 * @property {string[]} games This child's.
 * @property {Record<string, any>} family It stands in for the device's own, which is left as it is.
 */

/** @type {Station | undefined} */
export let station;

export function readStation() {
  const { setUp, games, family } = readStored(KEY);
  const isSetUp = Boolean(setUp?.class) && Object.values(setUp).every((each) => typeof each === "string");
  station = isSetUp ? { setUp, games: textsIn(games), family: Object(family) } : undefined;
  return station;
}
readStation();

// Another tab may make this device a station, free it, or call the next child.
onStoredElsewhere(() => {
  const before = JSON.stringify(station?.setUp);
  const isSameSetUp = JSON.stringify(readStation()?.setUp) === before;
  dispatchEvent(new CustomEvent("station", { detail: { isSameSetUp } }));
});

/** @param {Station | undefined} now */
export function keepStation(now) {
  store(KEY, (station = now) ?? {});
  announceStored();
}

/** A station deletes it for the next child. @param {string} id */
export function noteGame(id) {
  const now = readStation();
  if (now && !now.games.includes(id)) keepStation({ ...now, games: [...now.games, id] });
}

/** A station shows a child nothing else. @param {{screen: string, id: string}} address */
export function isInBounds({ screen, id }) {
  return !station || (id ? station.games.includes(id) : ["home", "lesson"].includes(screen));
}
