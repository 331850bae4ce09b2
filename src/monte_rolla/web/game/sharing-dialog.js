// Sharing a game: offering seats to other devices, taking them back, and the address for watching.

/** @import {Level, Seat} from "../backend/types.js" */
/** @import {Connection} from "./connection.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { addressOf } from "../ui/navigation.js";
import { pressed } from "../ui/errors.js";
import { linkCard, reachWarning } from "../ui/link-card.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { art, picture, wordButton } from "../ui/icons.js";
import { copyField } from "../ui/grown-up-page.js";
import { ignoreTaps } from "../ui/double-taps.js";
import { t } from "../ui/words.js";
import { whoHolds } from "./seats.js";
import { nameOf } from "./narration.js";

/** Opens the dialog, and gives the function that keeps it current. @param {Connection} connection */
export async function openDevices(connection) {
  const { id } = connection.latest;
  const server = backend.site ? undefined : await backend.makeLink({ path: addressOf("home") });
  let offers = server ? await backend.listOffers(id) : {};
  const list = h("ul", { class: "plain" });
  let shownAs = "";

  /** A change can move the rows, so the second half of a double tap must do nothing. @param {() => Promise<void>} work */
  const change = (work) => pressed(() => Promise.all([work(), ignoreTaps(list)]));

  /** Every row has the same buttons in the same places, whoever has the seat. @param {Seat} seat */
  const controls = (seat) => {
    const reseat = (/** @type {Level | null} */ computer) =>
      change(async () => connection.accept(await backend.changeSeat(id, seat.colour, { computer })));
    const offer = change(async () => {
      offers = { ...offers, [seat.colour]: await backend.offerSeat(id, seat.colour) };
      connection.accept(await backend.viewGame(id));
      refresh();
      list.querySelector(`[data-seat=${seat.colour}] .address`)?.scrollIntoView({ block: "nearest" });
    });
    const robots = catalogue.levels.map((level) => {
      const title = t(`level.${level}`);
      const state = { "aria-label": title, "aria-pressed": String(seat.computer === level) };
      return h(
        "button",
        { class: "round", title, ...state, onclick: reseat(level) },
        picture(`robot-${level}`),
      );
    });
    return h(
      "div",
      { class: "row seat-controls", role: "group", "aria-label": nameOf(seat) },
      server && wordButton("devices", t("devices.offer"), offer),
      wordButton("undo", t("devices.take-back"), reseat(null), { disabled: seat.mine && !seat.offered }),
      h(
        "div",
        { class: "row", role: "group", "aria-label": t("devices.computer") },
        h("span", { class: "small", "aria-hidden": "true" }, t("devices.computer")),
        h("span", { class: "row" }, ...robots),
      ),
    );
  };
  /** @param {Seat} seat */
  const seatRow = (seat) =>
    h(
      "li",
      { class: "entry", "data-seat": seat.colour },
      art(`${seat.colour}-animal`, "animal"),
      h("p", { class: "grow" }, h("b", {}, nameOf(seat)), h("br"), whoHolds(seat)),
      connection.latest.starter && controls(seat),
      seat.offered &&
        offers[seat.colour] &&
        linkCard(offers[seat.colour], t("devices.invitation", { name: nameOf(seat) })),
    );
  const refresh = () => {
    const { seats } = connection.latest;
    const state = JSON.stringify([seats.map((seat) => ({ ...seat, marbles: 0 })), offers]);
    if (state === shownAs) return;
    shownAs = state;
    const focused = [...list.querySelectorAll("button")].findIndex((each) => each === document.activeElement);
    fill(list, ...seats.map(seatRow));
    [...list.querySelectorAll("button")]
      .slice(Math.max(0, focused))
      .find((each) => focused >= 0 && !each.disabled)
      ?.focus({ preventScroll: true });
  };
  refresh();
  openDialog(
    t("devices"),
    server ? reachWarning(server) : h("p", {}, t("error.needs-server")),
    list,
    server && copyField(t("devices.watch"), new URL(addressOf("game", { id }), server.url).href),
  ).classList.add("steady");
  return refresh;
}
