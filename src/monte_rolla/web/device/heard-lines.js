// How often each child has heard a rule or a prompt on this device, so that she is not told it for ever.

import { readStored, store } from "./local-storage.js";

/** @typedef {{ids: string[], isKept: boolean, isGrownUp?: boolean}} Listener A child under all her ids; or a guest, of whom nothing is stored. */

const KEY = "monte-rolla-heard";

/** What is known only until the page closes, by an id and a line. @type {Map<string, number>} */
const passing = new Map();
/** The rules of a lesson that has led to a game, until that shows who took it. @type {Set<string>} */
export const taught = new Set();

/** @param {Listener} listener @param {string} line */
export function timesHeard({ ids }, line) {
  const stored = readStored(KEY);
  return ids.reduce(
    (times, id) => times + (Number(stored[id]?.[line]) || 0) + (passing.get(`${id} ${line}`) ?? 0),
    0,
  );
}

/** @param {Listener} listener @param {string} line */
export function noteHeard({ ids: [id], isKept }, line) {
  if (!isKept) return void passing.set(`${id} ${line}`, (passing.get(`${id} ${line}`) ?? 0) + 1);
  const stored = readStored(KEY);
  store(KEY, { ...stored, [id]: { ...Object(stored[id]), [line]: (Number(stored[id]?.[line]) || 0) + 1 } });
}

/** @param {string[]} ids */
export function forgetHeard(ids) {
  passing.clear();
  taught.clear();
  if (ids.length)
    store(KEY, Object.fromEntries(Object.entries(readStored(KEY)).filter(([id]) => !ids.includes(id))));
}
