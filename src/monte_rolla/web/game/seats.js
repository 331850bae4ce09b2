// The players round the table, each with the third marble of their colour.

/** @import {Colour, Seat, View} from "../types.js" */
/** @import {Teller} from "./telling.js" */
import { fill, h, unseen } from "../shell/dom.js";
import { art, icon, picture } from "../shell/icons.js";
import { t } from "../shell/words.js";
import { nameOf } from "./telling.js";

/** @param {Seat} seat */
export function whoHolds(seat) {
  if (seat.computer) return t("seat.computer-level", { level: t(`level.${seat.computer}`) });
  return t(seat.mine ? "seat.here" : seat.connected ? "seat.connected" : "seat.away");
}

export class Seats {
  element = h("ul", { class: "seats", "aria-label": t("position") });

  /** @param {View} view @param {Colour | null} playing @param {Teller} teller */
  show(view, playing, teller) {
    const items = view.seats.map((seat) => {
      const isElsewhere = !seat.computer && !seat.mine;
      return h(
        "li",
        { class: "seat", "data-colour": seat.colour, "aria-current": seat.colour === playing && "true" },
        art(`${seat.colour}-animal`, "animal"),
        art(`${seat.colour}-marble`, "third"),
        seat.computer && picture(`robot-${seat.computer}`, "robot"),
        isElsewhere &&
          h(
            "span",
            { class: `sign ${seat.connected ? "connected" : "away"}` },
            icon(seat.connected ? "devices" : "offline"),
          ),
        h("bdi", { class: "name", "aria-hidden": "true" }, nameOf(seat)),
        unseen(`${teller.position(seat)} ${whoHolds(seat)}.`),
      );
    });
    fill(this.element, ...items);
  }
}
