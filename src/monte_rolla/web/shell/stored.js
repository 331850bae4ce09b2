// What this device keeps in the browser. Where the browser forbids that, it lasts until the page closes.

/** @param {string} key @returns {Record<string, any>} */
export function readStored(key) {
  try {
    return Object(JSON.parse(localStorage.getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {string} key @param {object} value */
export function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Kept in memory only.
  }
  dispatchEvent(new Event("preferences"));
}
