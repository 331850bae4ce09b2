// The players round the table, each with the third marble of their colour.

/** @import {Colour, Seat, View} from "../backend/types.js" */
/** @import {AnimalGroup} from "./seated-animals.js" */
/** @import {Narrator} from "./narration.js" */
import { fill, h, unseen } from "../ui/dom.js";
import { face } from "../ui/faces.js";
import { art, icon, picture } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { nameOf } from "./narration.js";

/** @param {Seat} seat */
export function whoHolds(seat) {
  if (seat.computer) return t("seat.computer-level", { level: t(`level.${seat.computer}`) });
  return t(seat.mine ? "seat.here" : seat.connected ? "seat.connected" : "seat.away");
}

export class Seats {
  element = h("ul", { class: "seats", "aria-label": t("position") });
  #key = "";
  /** @type {(colour: Colour) => number | undefined} */
  faceOn = () => undefined;

  /** @param {AnimalGroup} animals */
  constructor(animals) {
    this.animals = animals;
  }

  /** @param {View} view @param {Colour | null} playing @param {Narrator} narrator */
  show({ seats }, playing, narrator) {
    // An animal that is put back into the page starts its mood again.
    const key = seats
      .map((seat) => [whoHolds(seat), this.faceOn(seat.colour), this.animals.hatOn(seat.colour)])
      .join();
    if (key !== this.#key) fill(this.element, ...seats.map((seat) => this.#item(seat)));
    this.#key = key;
    seats.forEach((seat, index) => {
      const item = /** @type {HTMLElement} */ (this.element.children[index]);
      const sea = narrator.board.scene.places.length - 1;
      item.style.setProperty("--way", String((seat.marbles[0] + seat.marbles[1]) / (2 * sea)));
      if (seat.colour === playing) item.setAttribute("aria-current", "true");
      else item.removeAttribute("aria-current");
      item.lastElementChild?.replaceChildren(`${narrator.position(seat)} ${whoHolds(seat)}.`);
    });
  }

  /** @param {Seat} seat */
  #item(seat) {
    const isElsewhere = !seat.computer && !seat.mine;
    const number = this.faceOn(seat.colour);
    const sign = { class: `sign ${seat.connected ? "connected" : "away"}` };
    return h(
      "li",
      { class: "seat", "data-colour": seat.colour },
      h(
        "div",
        { class: "stand" },
        this.animals.animal(seat.colour, "seat"),
        seat.computer && picture(`robot-${seat.computer}`, "robot"),
        seat.mine && number !== undefined && face(number, "robot"),
        isElsewhere && h("span", sign, icon(seat.connected ? "devices" : "offline")),
      ),
      art(`${seat.colour}-marble`, "third"),
      h("bdi", { class: "name", "aria-hidden": "true" }, nameOf(seat)),
      unseen(""),
    );
  }
}
