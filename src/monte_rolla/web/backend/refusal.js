/** @import {Problem} from "./types.js" */

/** The static site's storage cannot be used, and the family may choose to play on without it. */
export const STORAGE = ["storage-blocked", "storage-full", "storage-newer"];
// With these, the same request may well work a moment later.
const PASSING = [
  ...["offline", "server-fault", "stopped", "too-slow", "too-many-requests", "no-cookie"],
  ...["disk-full", "database-unwritable", "database-unavailable"],
  ...STORAGE,
];

/** A request that failed. Its `code` is Python's, or `offline`, or `server-fault` for an answer that is none. */
export class Refusal extends Error {
  /** @param {string} code @param {Partial<Problem>} problem */
  constructor(code, { error = "", line = null, details = {} } = {}) {
    super(error);
    this.code = code;
    this.line = line;
    this.details = details;
  }
}

/** @param {unknown} error @param {string[]} codes */
export function isRefusal(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}

/** @param {unknown} error */
export function mayPass(error) {
  return isRefusal(error, ...PASSING);
}
