// Whether this device is a station: a tablet that stays on one set-up, for one child after another.

import { readStored, store } from "./stored.js";

export const STATION_KEY = "monte-rolla-station";

/**
 * @typedef {object} Station
 * @property {Record<string, string>} setUp As its link has it.
 * @property {string[]} games This child's.
 * @property {Record<string, any>} family It stands in for the device's own, which is left as it is.
 */

/** @type {Station | undefined} */
export let station;

export function readStation() {
  const { setUp, games, family } = readStored(STATION_KEY);
  station = setUp && { setUp, games: Array.isArray(games) ? games : [], family: Object(family) };
}
readStation();

/** @param {Station | undefined} now */
export function keepStation(now) {
  store(STATION_KEY, (station = now) ?? {});
}

/** A station deletes it for the next child. @param {string} id */
export function noteGame(id) {
  if (station && !station.games.includes(id)) keepStation({ ...station, games: [...station.games, id] });
}

/** A station shows a child nothing else. @param {{screen: string, id: string}} address */
export function isInBounds({ screen, id }) {
  return !station || (id ? station.games.includes(id) : ["home", "lesson"].includes(screen));
}
