// Arriving by an invitation. Only a tap spends it: chats and mail programs open links by themselves.

/** @import {Colour, View, Visit} from "../types.js" */
import { api, isRefusal } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { art, icon, wordButton } from "../shell/icons.js";
import { showAgain } from "../shell/navigation.js";
import { sheet } from "../shell/sheet.js";
import { oneAtATime } from "../shell/taps.js";
import { showTrouble } from "../shell/trouble.js";
import { announce } from "../shell/voice.js";
import { t } from "../shell/words.js";
import { nameOf } from "./telling.js";
import { hand } from "./tray.js";

/** Shows the invitation in the address, if there is one to answer. @param {Visit} visit @param {View} view */
export async function showInvitation({ id, mount }, view) {
  const body = { ticket: location.hash.slice(1) };
  if (!body.ticket) return false;
  const forget = () => history.replaceState(null, "", location.pathname);
  /** @type {{colour: Colour, state: "open" | "mine" | "own"} | void} */
  const offer = await api(`/games/${id}/invitation`, { body }).catch((error) => {
    if (!isRefusal(error, "bad-ticket", "bad-request")) throw error;
    if (!view.starter) showTrouble(error);
  });
  const seat = offer && offer.state !== "mine" && view.seats.find((each) => each.colour === offer.colour);
  if (!seat) {
    forget();
    return false;
  }
  const enter = () => {
    forget();
    showAgain();
  };
  const take = async () => {
    await api(`/games/${id}/claim`, { body });
    enter();
  };
  const [isOpen, name] = [offer.state === "open", nameOf(seat)];
  const words = t(isOpen ? "invitation.open" : "invitation.own", { name });
  const button = { class: "go", "aria-label": t("invitation.take", { name }), onclick: oneAtATime(take) };
  const card = h(
    "section",
    { class: "card invitation", "data-colour": seat.colour },
    h("div", { class: "row" }, art(`${seat.colour}-animal`), art(`${seat.colour}-marble`, "third")),
    h("h2", {}, words),
    isOpen && h("button", button, icon("play"), hand()),
    wordButton(view.watching ? "eye" : "back", t(view.watching ? "invitation.watch" : "review.back"), enter),
  );
  mount(t("invitation"), sheet(t("invitation"), card));
  announce(words);
  return true;
}
