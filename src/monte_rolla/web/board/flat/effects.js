// Splashes, ripples and knocks. Each removes itself.

/** @import {Point} from "../geometry.js" */
/** @import {FlatBoard} from "./flat-board.js" */
import { h } from "../../ui/dom.js";
import { paced } from "../../ui/pace.js";
import { leap } from "../geometry.js";
import { pose } from "./pose.js";

/** @param {FlatBoard} board @param {string} kind @param {Keyframe[]} frames @param {number} ms */
function flash(board, kind, frames, ms) {
  const duration = paced(ms);
  if (!duration) return;
  const piece = h("div", { class: `piece effect ${kind}` });
  board.marbles.element.append(piece);
  piece.animate(frames, { duration, easing: "ease-out" });
  setTimeout(() => piece.remove(), duration);
}

/** @param {FlatBoard} board @param {Point} at @param {string} kind @param {number} size @param {number} ms */
function swell(board, at, kind, size, ms) {
  const frames = [
    { transform: pose(at, 50), opacity: 1 },
    { opacity: 0.9, offset: 0.6 },
    { transform: pose(at, size), opacity: 0 },
  ];
  flash(board, kind, frames, ms);
}

/** @param {FlatBoard} board @param {Point} at */
export function ripple(board, at) {
  swell(board, at, "ripple", 210, 750);
}

/** @param {FlatBoard} board @param {Point} at */
export function knock(board, at) {
  swell(board, at, "knock", 220, 420);
}

/** @param {FlatBoard} board @param {Point} at */
export function splash(board, at, drops = 7) {
  ripple(board, at);
  for (let drop = 0; drop < drops; drop++) {
    const side = (2 * drop) / (drops - 1) - 1;
    const frames = [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => ({
      transform: pose(
        leap(at, [at[0] + side * 135, at[1] + 10], share, 150 - 70 * Math.abs(side)),
        34 - 16 * share,
      ),
      opacity: share < 1 ? 1 : 0,
    }));
    flash(board, "drop", frames, 700);
  }
}
