// When WebKit's network process dies, as it can during sleep, the page loses IndexedDB and its service worker.
// Only a reload brings them back, and a home-screen app has no button for that.

import { IS_WEBKIT } from "./is-webkit.js";
import { status } from "./site-status.js";

/** An empty database. Storage that is blocked never opens it, and storage that is full never closes it. */
const LOOKOUT = "monte-rolla lookout";

/** It is held here, since a connection that is collected tells nothing. @type {IDBDatabase | undefined} */
let lookout;

export function reloadWhenStorageIsLost() {
  if (!IS_WEBKIT) return;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // So that reloads cannot loop, a tap must come between any two.
  let mayReload = arrival?.type === "navigate";
  let isLost = false;
  const recover = () => {
    // Games that are played without saving would end with the page.
    if (isLost && mayReload && status.isSaving && !document.hidden) location.reload();
  };
  const ontap = () => {
    mayReload = true;
    recover();
  };
  addEventListener("click", ontap, { capture: true });
  document.addEventListener("visibilitychange", recover);
  try {
    const opening = indexedDB.open(LOOKOUT);
    opening.onsuccess = () => {
      lookout = opening.result;
      lookout.onclose = () => {
        isLost = true;
        recover();
      };
    };
  } catch {
    // Python's first request says that storage is blocked.
  }
}
