// A move in one small picture: the marble on its landing, and below it whom the river takes, and where.

/** @import {GameEvent, Kind} from "../types.js" */
import { svg } from "../shell/dom.js";
import { artAt } from "../shell/icons.js";

/** What stands for each basin. @type {Partial<Record<Kind, string>>} */
const LANDMARKS = { pond: "frog", lake: "swan", sea: "flag" };
const MOST_SHOWN = 3;

/** @param {GameEvent[]} events @param {(space: number) => Kind} kindOf */
export function outcomePicture(events, kindOf) {
  const [{ colour, to }] = events;
  const victim = events.find((event) => event.kind === "captured");
  const landing = victim ? `${victim.colour}-marble` : (LANDMARKS[kindOf(to)] ?? kindOf(to));
  const carried = events
    .filter((event) => event.kind === "fell-in" || event.kind === "swept")
    .slice(0, MOST_SHOWN);
  const y = carried.length ? 38 : 58;
  const parts = [
    svg("path", { class: "hop", d: `M24 ${y - 22}Q52 ${y - 46} 72 ${y - 20}m-13 -2l13 2l1 -13` }),
    artAt(landing, 72, y + 3, 44),
    artAt(`${colour}-marble`, 26, y + 3, 44),
  ];
  if (carried.length) {
    const gap = carried.length > 2 ? 13 : 20;
    parts.push(
      svg("rect", { class: "stream", x: 2, y: 66, width: 96, height: 32, rx: 16 }),
      ...carried.map((event, index) => artAt(`${event.colour}-marble`, 18 + gap * index, 82, 27)),
      svg("path", { class: "hop", d: "M58 76l7 6l-7 6" }),
      artAt(LANDMARKS[kindOf(carried[0].to)] ?? "", 82, 81, 29),
    );
  }
  return svg("svg", { class: "outcome", viewBox: "0 0 100 100", "aria-hidden": "true" }, ...parts);
}
