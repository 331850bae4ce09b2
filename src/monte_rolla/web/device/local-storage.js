// What this device keeps in the browser. Where the browser forbids that, it lasts until the page closes.
// Any tab may change it, so whoever stores reads first, and writes back only its own change.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key @returns {Record<string, any>} */
export function readStored(key) {
  try {
    return Object(JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {string} key @param {object} value */
export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

/** @param {string} key @param {string[]} heirs The keys that hold its contents now. It stays on disk until they are there. */
export function removeStored(key, heirs) {
  if (heirs.some((heir) => unsaved.has(heir))) unsaved.set(key, "{}");
  else localStorage.removeItem(key);
}

/** Tell the screen that something stored has changed, once it has been read again. */
export function announceStored() {
  dispatchEvent(new Event("preferences"));
}

/** @param {() => void} follow Another tab may have stored something. @param {AbortSignal} [signal] */
export function onStoredElsewhere(follow, signal) {
  addEventListener("storage", follow, { signal });
  // A page that the browser kept for Back has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && follow(), { signal });
}

/** Those of the known values that a stored list holds. @template T @param {readonly T[]} known @param {unknown} list */
export function among(known, list) {
  return known.filter((each) => Array.isArray(list) && list.includes(each));
}

/** @param {unknown} list */
export function textsIn(list) {
  return Array.isArray(list) ? list.filter((each) => typeof each === "string") : [];
}
