// What the camera shows, for a viewport on the screen and a thing to look at. It is pure.

/** @import {Box} from "./projection.js" */

/**
 * @typedef {object} Framing
 * @property {number} x With `y`, the layout's point in the middle of the viewport.
 * @property {number} y
 * @property {number} scale Pixels to one of the layout's units.
 * @property {number} lean From 0 to 1: how far the camera has come down and round, for a cascade.
 *
 * @typedef {{width: number, height: number}} Viewport
 * @typedef {{box: Box, purpose: "play" | "count" | "cascade" | "chase"}} Subject A chase follows a cascade closely.
 */

export const MARBLE_RADIUS = 48;
/** The scale at which a marble is this many pixels wide. @param {number} pixels */
const marblesOf = (pixels) => pixels / (2 * MARBLE_RADIUS);
/** A hollow is less tall than wide on the screen, and must be 44 pixels both ways. */
const COUNTING_SCALE = 0.74;
const PLAY_SCALE = marblesOf(48);
/** Less than this would cut the toy's edges off, and gain little. */
const LEAST_ZOOM = 1.25;

/** Whether the whole mountain would be too small to play on. @param {Viewport} viewport @param {Box} whole */
export function isCramped(viewport, whole) {
  const isPhone = Math.min(viewport.width, viewport.height) < 480;
  return scaleToFit(viewport, whole) < marblesOf(isPhone ? 36 : 15);
}

/** The closest that the camera comes in this viewport, but for counting and a chase. @param {Viewport} viewport @param {Box} whole */
function closestScale(viewport, whole) {
  return Math.max(PLAY_SCALE, 1.45 * scaleToFit(viewport, whole));
}

/** @param {Viewport} viewport @param {Box} whole @param {Subject | null} subject Null for the whole mountain. @returns {Framing} */
export function frame(viewport, whole, subject) {
  const widest = scaleToFit(viewport, whole);
  const box = subject?.box ?? whole;
  const closest = closestScale(viewport, whole) * (subject?.purpose === "chase" ? 1.55 : 1);
  const wanted = subject?.purpose === "count" ? COUNTING_SCALE : Math.min(scaleToFit(viewport, box), closest);
  const scale = wanted > widest * (subject?.purpose === "play" ? LEAST_ZOOM : 1) ? wanted : widest;
  /** As near the subject's middle as it can be, without showing more beside the toy than it must. @param {number[]} span @param {number[]} limits @param {number} pixels */
  const centre = ([from, to], [low, high], pixels) => {
    const half = pixels / scale / 2;
    return high - low <= 2 * half
      ? (low + high) / 2
      : Math.max(low + half, Math.min(high - half, (from + to) / 2));
  };
  return {
    x: centre([box.left, box.right], [whole.left, whole.right], viewport.width),
    y: centre([box.top, box.bottom], [whole.top, whole.bottom], viewport.height),
    scale,
    lean: Number(isCascade(subject)),
  };
}

/** @param {Subject | null} subject */
export function isCascade(subject) {
  return subject?.purpose === "cascade" || subject?.purpose === "chase";
}

/** Whether all of a box is in view. @param {Viewport} viewport @param {Framing} framing @param {Box} box */
export function shows({ width, height }, { x, y, scale }, { left, top, right, bottom }) {
  return (
    Math.max(x - left, right - x) * scale <= width / 2 && Math.max(y - top, bottom - y) * scale <= height / 2
  );
}

/** @param {Viewport} viewport @param {Box} box */
function scaleToFit({ width, height }, { left, top, right, bottom }) {
  return Math.max(0.01, Math.min(width / (right - left), height / (bottom - top)));
}
