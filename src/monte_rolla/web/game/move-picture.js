// A move in one simple picture: the animal that it would throw, or else a close-up of the marble that moves.

/** @import {MovePreview} from "../backend/types.js" */
/** @import {BoardView} from "../board/view.js" */
import { h } from "../shell/dom.js";
import { art } from "../shell/icons.js";
import { Animal } from "./animal.js";

/** @param {MovePreview} move @param {BoardView} board @param {boolean} hidesLanding */
export function movePicture({ origin, victim, events }, board, hidesLanding = false) {
  const parts =
    victim && !hidesLanding
      ? [
          new Animal(victim, "gasp").element,
          h("i", { class: "water" }),
          art(`${events[0].colour}-marble`, "thrower"),
        ]
      : [board.closeUp(origin), art(`${events[0].colour}-marble`, "subject")];
  return h("span", { class: "move-picture", "aria-hidden": "true" }, ...parts);
}
