import { clipAddress } from "./page-addresses.js";

/** Still packed: a language's would take a hundred megabytes as sound. @type {Map<string, Promise<ArrayBuffer>>} */
const fetched = new Map();

/** @param {string} language @param {string} name */
export function fetchClip(language, name) {
  const address = clipAddress(language, name);
  const fetching =
    fetched.get(address) ??
    fetch(address).then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(response)));
  fetched.set(address, fetching);
  fetching.catch(() => fetched.delete(address));
  return fetching;
}
