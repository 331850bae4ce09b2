// Arriving by an invitation. Only a tap spends it: chats and mail programs open links by themselves.

/** @import {View} from "../backend/types.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { isRefusal } from "../backend/refusal.js";
import { h } from "../ui/dom.js";
import { art, icon, wordButton } from "../ui/icons.js";
import { goInstead, replaceAddress } from "../ui/navigation.js";
import { grownUpPage } from "../ui/grown-up-page.js";
import { pressed, showError } from "../ui/errors.js";
import { wordsOf } from "../audio/lines.js";
import { announce } from "../audio/voice.js";
import { t } from "../ui/words.js";
import { nameOf } from "./narration.js";
import { hand } from "./tray.js";

/** Shows the invitation in the address, if there is one to answer. @param {Visit} visit @param {View} view */
export async function showInvitation({ id, ticket, mount }, view) {
  if (!ticket) return false;
  const offer = await backend.readInvitation(id, { ticket }).catch((error) => {
    if (!isRefusal(error, "bad-ticket", "bad-request")) throw error;
    if (!view.starter) showError(error);
  });
  // The players may have gone on to a rematch since the link was sent.
  const enter = () => goInstead("game", { id: offer?.game ?? id });
  const seat = offer && offer.state !== "mine" && view.seats.find((each) => each.colour === offer.colour);
  if (!seat) {
    const hasMovedOn = Boolean(offer && offer.game !== id);
    if (hasMovedOn) enter();
    else replaceAddress("game", { id });
    return hasMovedOn;
  }
  const take = async () => {
    await backend.claimSeat(id, { ticket });
    enter();
  };
  const [isOpen, name] = [offer.state === "open", nameOf(seat)];
  const line = { key: "shared.invitation", colour: seat.colour, name };
  const words = isOpen ? wordsOf(line) : t("invitation.own", { name });
  const button = { class: "go", "aria-label": t("invitation.take", { name }), onclick: pressed(take) };
  const card = h(
    "section",
    { class: "card invitation", "data-colour": seat.colour },
    h("div", { class: "row" }, art(`${seat.colour}-animal`), art(`${seat.colour}-marble`, "third")),
    h("h2", {}, words),
    isOpen && h("button", button, icon("play"), hand()),
    wordButton(view.watching ? "eye" : "back", t(view.watching ? "invitation.watch" : "review.back"), enter),
  );
  mount(t("invitation"), grownUpPage(t("invitation"), card));
  if (isOpen) announce("prompt", line);
  return true;
}
