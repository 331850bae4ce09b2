// What happens in a game, in writing, for a screen reader to follow.

import { byId, h } from "./dom.js";

const LINES_KEPT = 8;

/** @param {string} text */
export function note(text) {
  const log = byId("log");
  log.append(h("p", {}, text));
  while (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

export function clearLog() {
  byId("log").replaceChildren();
}
