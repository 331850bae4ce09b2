// A move in one small picture: the marble and its landing. Below them, whom the river takes and where to,
// or else where on the two mountains the marble ends.

/** @import {GameEvent, Kind, Scene} from "../backend/types.js" */
import { svg } from "../shell/dom.js";
import { artAt } from "../shell/icons.js";

/** What stands for each basin. @type {Partial<Record<Kind, string>>} */
const LANDMARKS = { pond: "frog", lake: "swan", sea: "flag" };
const MOST_SHOWN = 3;

/** @param {GameEvent[]} events @param {Scene} scene */
export function outcomePicture(events, scene) {
  const [{ colour, to }] = events;
  const victim = events.find((event) => event.kind === "captured");
  const landing = victim
    ? `${victim.colour}-marble`
    : (LANDMARKS[scene.places[to].kind] ?? scene.places[to].kind);
  const carried = events.filter((event) => event.kind === "fell-in" || event.kind === "swept");
  return svg(
    "svg",
    { class: "outcome", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("path", { class: "hop", d: "M24 14Q52 -8 72 16m-13 -2l13 2l1 -13" }),
    artAt(landing, 72, 39, 42),
    artAt(`${colour}-marble`, 26, 39, 42),
    ...(carried.length ? stream(carried.slice(0, MOST_SHOWN), scene) : whereabouts(events[0], scene)),
  );
}

/** @param {GameEvent[]} carried @param {Scene} scene */
function stream(carried, scene) {
  const gap = carried.length > 2 ? 13 : 20;
  return [
    svg("rect", { class: "stream", x: 2, y: 66, width: 96, height: 32, rx: 16 }),
    carried.length === 1 && artAt("splash", 42, 82, 28),
    ...carried.map((event, index) => artAt(`${event.colour}-marble`, 18 + gap * index, 82, 27)),
    svg("path", { class: "hop", d: "M55 82h10m-5 -6l6 6l-6 6" }),
    artAt(LANDMARKS[scene.places[carried[0].to].kind] ?? "", 83, 81, 29),
  ];
}

/** @param {GameEvent} step @param {Scene} scene */
function whereabouts({ colour, to }, scene) {
  const { places } = scene;
  // The pond, the first summit, the lake, the second summit and the sea.
  const firstOn = (/** @type {number} */ river) => places.findIndex((place) => place.river === river);
  const corners = [0, firstOn(1), firstOn(2) - 1, firstOn(3), places.length - 1];
  const leg = corners.slice(1, 4).filter((corner) => corner <= to).length;
  const share = (to - corners[leg]) / (corners[leg + 1] - corners[leg]);
  const [x, y] = [8 + 21 * (leg + share), 92 - 22 * (leg % 2 ? 1 - share : share)];
  return [
    svg("path", { class: "hills", d: "M6 96L29 69L50 94L71 69L94 96Z" }),
    artAt(`${colour}-marble`, x, y, 19),
  ];
}
