// The players round the table, each with the third marble of their colour.

/** @import {Colour, Seat, View} from "../backend/types.js" */
/** @import {Narrator} from "./narration.js" */
import { fill, h, unseen } from "../shell/dom.js";
import { art, icon, picture } from "../shell/icons.js";
import { t } from "../shell/words.js";
import { nameOf } from "./narration.js";

/** @param {Seat} seat */
export function whoHolds(seat) {
  if (seat.computer) return t("seat.computer-level", { level: t(`level.${seat.computer}`) });
  return t(seat.mine ? "seat.here" : seat.connected ? "seat.connected" : "seat.away");
}

export class Seats {
  element = h("ul", { class: "seats", "aria-label": t("position") });

  /** @param {View} view @param {Colour | null} playing @param {Narrator} narrator */
  show(view, playing, narrator) {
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
        unseen(`${narrator.position(seat)} ${whoHolds(seat)}.`),
      );
    });
    fill(this.element, ...items);
  }
}
