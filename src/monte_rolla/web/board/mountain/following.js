// What the camera looks at during a move. It keeps a little ahead of a walk, and takes in a ride before it starts.

/** @import {Point} from "../geometry.js" */
/** @import {Marbles} from "../marbles.js" */
/** @import {Beat, Timeline} from "../timeline.js" */
/** @import {Camera} from "./camera.js" */
import { TICK_MS } from "../cascade.js";
import { middleOf } from "../geometry.js";

const HOPS_AHEAD = 5;
/** With room over it, so that the throw is not seen against the window's edge. */
const THROW_HEIGHT = 260;
/** A gliding camera is about this far behind its goal, so a chase looks this far ahead. */
const LAG_MS = 420;

/** @param {Camera} camera @param {Beat} beat @param {Timeline} timeline @param {Marbles} marbles @param {boolean} glides */
export function follow(camera, beat, { beats }, marbles, glides) {
  const { scene } = marbles.board;
  const ride = beats.find((each) => each.kind === "ride");
  const isCascade = Boolean(ride && ride.riders.length > 1);
  // A counted hop has no landing of its own, and the count leads the camera.
  if (beat.kind === "hop" && beats.some(({ kind }) => kind === "landed")) {
    const hops = beats.flatMap((each) =>
      each.kind === "hop" && each.at >= beat.at ? [each.marble.space] : [],
    );
    const spaces = [hops[0], ...hops.slice(0, HOPS_AHEAD).map((space) => space + 1)];
    camera.lookAt(
      spaces.map((space) => middleOf(scene, space)),
      "play",
    );
  } else if (beat.kind === "landed") {
    camera.relax();
    if (!ride) return;
    const [x, y] = ride.riders[0].frames[0].at;
    /** @type {Point[]} */
    const start = [marbles.point(marbles.about(ride.riders[0])), [x, y - THROW_HEIGHT]];
    if (isCascade && glides) camera.lookAt([...start, ride.riders[1].frames[0].at], "chase");
    else camera.lookAt([...start, middleOf(scene, ride.basin)], isCascade ? "cascade" : "play");
  } else if (ride && isCascade && glides && "rider" in beat) {
    const points = [0, LAG_MS].flatMap((ahead) =>
      ride.riders.map(
        ({ frames }) =>
          frames[Math.min(frames.length - 1, Math.round((beat.at + ahead - ride.at) / TICK_MS))],
      ),
    );
    camera.lookAt(
      points.map(({ at, settled }) => (settled ? middleOf(scene, ride.basin) : at)),
      "chase",
    );
  } else if (ride && !glides && "point" in beat && camera.isChasing) {
    // The quality has stepped down on the way, and the camera can no longer follow.
    camera.lookAt([beat.point ?? middleOf(scene, ride.basin), middleOf(scene, ride.basin)], "cascade");
  }
}
