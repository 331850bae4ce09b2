// Sharing a game: offering seats to other devices, taking them back, and the address for watching.

/** @import {Address, Seat} from "../types.js" */
/** @import {ServerLink} from "./link.js" */
import { addressCard } from "../shell/address.js";
import { api } from "../shell/api.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { art, picture, wordButton } from "../shell/icons.js";
import { copyField } from "../shell/sheet.js";
import { oneAtATime } from "../shell/taps.js";
import { t } from "../shell/words.js";
import { whoHolds } from "./seats.js";
import { nameOf } from "./telling.js";

/** Opens the dialog, and gives the function that keeps it current. @param {ServerLink} link */
export async function openDevices(link) {
  /** @type {Address} */
  const server = await api("/address");
  const list = h("ul", { class: "plain" });
  /** @type {{colour: string, card: HTMLElement, seq: number} | undefined} */
  let invitation;
  let shownAs = "";

  /** @param {Seat} seat */
  const seatRow = (seat) => {
    const path = `${link.path}/seats/${seat.colour}`;
    const reseat = (/** @type {string | null} */ computer) => async () =>
      link.accept(await api(path, { method: "PUT", body: { computer } }));
    const offer = async () => {
      const card = addressCard(
        await api(`${path}/offer`, { method: "POST" }),
        t("devices.invitation", { name: nameOf(seat) }),
      );
      link.accept(await api(link.path));
      invitation = { colour: seat.colour, card, seq: link.latest.seq };
      refresh();
      card.scrollIntoView({ block: "nearest" });
    };
    const buttons = [
      wordButton("devices", t("devices.offer"), oneAtATime(offer)),
      (!seat.mine || seat.offered) && wordButton("undo", t("devices.take-back"), reseat(null)),
      !seat.computer &&
        h(
          "button",
          { class: "button", onclick: reseat("greedy") },
          picture("robot-greedy"),
          t("devices.computer"),
        ),
    ];
    return h(
      "li",
      { class: "entry", "data-seat": seat.colour },
      art(`${seat.colour}-animal`, "animal"),
      h("p", { class: "grow" }, h("b", {}, nameOf(seat)), h("br"), whoHolds(seat)),
      link.latest.starter &&
        h("div", { class: "row", role: "group", "aria-label": nameOf(seat) }, ...buttons),
      seat.offered && invitation?.colour === seat.colour && invitation.card,
    );
  };
  const refresh = () => {
    const { seats } = link.latest;
    const state = JSON.stringify([seats.map((seat) => ({ ...seat, marbles: 0 })), invitation?.seq]);
    if (state === shownAs) return;
    shownAs = state;
    const focused = document.activeElement?.closest("[data-seat]")?.getAttribute("data-seat");
    fill(list, ...seats.map(seatRow));
    if (focused)
      list.querySelector(`[data-seat=${focused}]`)?.querySelector("button")?.focus({ preventScroll: true });
  };
  refresh();
  openDialog(
    t("devices"),
    !server.reachable && h("p", { class: "task" }, t("devices.not-shared")),
    list,
    copyField(t("devices.watch"), new URL(location.pathname, server.url).href),
  );
  return refresh;
}
