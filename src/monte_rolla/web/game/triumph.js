// The winner, large, over the mountain, with what each child has won.

/** @import {Colour} from "../backend/types.js" */
/** @import {Child} from "../ui/dom.js" */
import { h } from "../ui/dom.js";
import { Animal } from "./animal.js";

/** @param {Element} portrait @param {Child[]} won */
export function prizeCard(portrait, ...won) {
  return h("span", {}, portrait, ...won);
}

/** To be pinned on the sea. */
export function spotlight() {
  return h("i", { class: "spotlight" });
}

/** It takes no tap, and the voice and the panel tell all that it shows. @param {Colour} winner @param {Child[]} cards */
export function triumphOf(winner, ...cards) {
  return h(
    "div",
    { class: "triumph", "data-colour": winner, "aria-hidden": "true" },
    h("div", { class: "champion" }, h("i"), new Animal(winner, "cheer").wear("crown").element),
    h("div", { class: "prizes" }, ...cards),
  );
}
