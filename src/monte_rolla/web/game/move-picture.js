// A move in one simple picture: the animal that it would send down the river, or else a close-up of the marble.

/** @import {MovePreview} from "../backend/types.js" */
/** @import {BoardView} from "../board/board-view.js" */
import { h } from "../ui/dom.js";
import { art } from "../ui/icons.js";
import { Animal } from "./animal.js";
import { ridersOf } from "./moods.js";

/** @param {MovePreview} move @param {BoardView} board @param {boolean} hidesLanding */
export function movePicture({ origin, victim, events }, board, hidesLanding = false) {
  const [[rider], marble] = [ridersOf(events), `${events[0].colour}-marble`];
  const parts =
    rider && !hidesLanding
      ? [
          new Animal(rider.colour, rider.to > rider.space ? "laugh" : "gasp").element,
          h("i", { class: "water" }),
          art(victim ? marble : "wave", "cause"),
        ]
      : [board.closeUp(origin), art(marble, "subject")];
  return h("span", { class: "move-picture", "aria-hidden": "true" }, ...parts);
}
