// The key to a turning point's two paths: the move that was played, and the better one.

/** @import {GameEvent} from "../backend/types.js" */
import { moveTint } from "../board/mark-colours.js";
import { h, svg } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** A piece of a move's path, as the board draws it. @param {number} index */
export function pathSample(index) {
  return svg(
    "svg",
    { class: "path-sample", viewBox: "-16 -10 32 20", fill: moveTint(index), "aria-hidden": "true" },
    svg("rect", { x: -16, y: -2.5, width: 32, height: 5, rx: 2.5 }),
    svg("circle", { r: 7 }),
  );
}

/** Rolling on has no path, so the key says it in words. @param {(GameEvent[] | null)[]} moves */
export function keyTo(moves) {
  return moves.map((events, index) =>
    events
      ? h("li", {}, pathSample(index), t(index ? "review.key.better" : "review.key.played"))
      : h("li", {}, t(index ? "review.better" : "review.played", { move: t("review.roll-on") })),
  );
}
