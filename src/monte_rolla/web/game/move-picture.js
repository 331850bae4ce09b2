// A move in one simple picture: the marble, and beside it the animal that it would send down the river.

/** @import {MovePreview} from "../backend/types.js" */
import { h } from "../ui/dom.js";
import { art } from "../ui/icons.js";
import { Animal } from "./animal.js";
import { ridersOf } from "./moods.js";

/** @param {MovePreview} move @param {boolean} hidesLanding */
export function movePicture({ victim, events }, hidesLanding = false) {
  const [rider] = ridersOf(events);
  const splash =
    rider &&
    !hidesLanding &&
    h(
      "span",
      { class: "splash" },
      !victim && art("wave"),
      new Animal(rider.colour, rider.to > rider.space ? "laugh" : "gasp").element,
      h("i", { class: "water" }),
    );
  return h(
    "span",
    { class: "move-picture", "aria-hidden": "true" },
    art(`${events[0].colour}-marble`, "subject"),
    splash,
  );
}
