// Bringing what earlier releases stored in the browser up to date. Each runs once, before anything is read.

import { readStored, store } from "./local-storage.js";

export function migrateStored() {
  // In 1.0.0, counting was one setting for every child.
  const { counting, ...settings } = readStored("monte-rolla");
  if (counting === undefined) return;
  const family = readStored("monte-rolla-family");
  const members = [0, 1, 2, 3].map((seat) => ({ helps: ["counting"], ...family.members?.[seat] }));
  if (counting) store("monte-rolla-family", { ...family, members });
  store("monte-rolla", settings);
}
