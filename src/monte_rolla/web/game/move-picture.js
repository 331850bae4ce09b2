// A move in one simple picture: the animal that it would send down the river, or else the marble.

/** @import {MovePreview} from "../backend/types.js" */
import { h } from "../ui/dom.js";
import { art } from "../ui/icons.js";
import { Animal } from "./animal.js";
import { ridersOf } from "./moods.js";

/** @param {MovePreview} move @param {boolean} hidesLanding */
export function movePicture({ victim, events }, hidesLanding = false) {
  const [[rider], marble] = [ridersOf(events), `${events[0].colour}-marble`];
  const parts =
    rider && !hidesLanding
      ? [
          new Animal(rider.colour, rider.to > rider.space ? "laugh" : "gasp").element,
          h("i", { class: "water" }),
          art(victim ? marble : "wave", "cause"),
        ]
      : [art(marble, "subject")];
  return h("span", { class: "move-picture", "aria-hidden": "true" }, ...parts);
}
