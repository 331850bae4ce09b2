// What takes the tray's place at the end: who has won, and the way to a rematch.

/** @import {Colour, View} from "../backend/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Reward} from "./seated-children.js" */
/** @import {Commentary} from "./commentary.js" */
import { wordsOf } from "../audio/lines.js";
import { isBedtime } from "../device/sitting.js";
import { face } from "../ui/faces.js";
import { fill, h } from "../ui/dom.js";
import { art, giftPicture, icon, picture } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { hand } from "./tray.js";
import { prizeCard, triumphOf } from "./triumph.js";

/** @param {Colour} colour @param {string} title @param {Child} more @param {Child[]} buttons */
export function finishPanel(colour, title, more, ...buttons) {
  return h(
    "section",
    { class: "finish", "data-colour": colour, "aria-label": title },
    h("div", { class: "outcome" }, h("h2", {}, title), more),
    h("div", { class: "row" }, ...buttons),
  );
}

/**
 * Its buttons stay unseen until `offer`.
 * @param {View} view @param {Colour} winner @param {Commentary} commentary @param {Reward[]} rewards
 * @param {() => unknown} rematch @param {HTMLElement} wayOut
 */
export function finishOf(view, winner, commentary, rewards, rematch, wayOut) {
  const isWonByRobot = view.seats.some(({ colour, computer }) => computer && colour === winner);
  const robot = view.seats.find(({ colour, computer }) => computer && (colour === winner || !isWonByRobot));
  const isShared = view.seats.filter(({ computer }) => !computer).length > 1;
  /** @param {(string | false | undefined)[]} keys */
  const linesOf = (...keys) => keys.flatMap((key) => (key ? commentary.line(key, winner) : []));
  const lines = linesOf(
    "finish.wins",
    view.photo_finish && "finish.photo",
    isShared ? "finish.well-played" : robot && `robot.${robot.computer}.${isWonByRobot ? "wins" : "loses"}`,
  );
  const prizeLines = linesOf(
    rewards.length > 0 && (rewards.length > 1 ? "finish.shells" : "finish.shell"),
    rewards.some(({ medals }) => medals.length) && "finish.medal",
    rewards.some(({ gift }) => gift) && "gift.new",
    isBedtime() && "finish.bedtime",
  );
  const more = view.photo_finish && h("p", {}, t("finish.photo.short"));
  const again = h("button", { class: "go", onclick: rematch });
  const element = finishPanel(winner, wordsOf(lines[0]), more, wayOut, again);
  element.dataset.testid = "winner";
  element.classList.add("waiting");
  /** A watcher can only follow the players into their rematch. @param {View} latest */
  const follow = (latest) => {
    again.hidden = latest.watching && !latest.rematch;
    const label = t(isBedtime() ? "sitting.good-night" : "rematch");
    if (again.getAttribute("aria-label") === label) return;
    again.setAttribute("aria-label", label);
    again.classList.toggle("to-bed", isBedtime());
    fill(again, isBedtime() ? picture("nobody") : icon("again"), hand());
  };
  const offer = () => {
    element.classList.remove("waiting");
    if (!document.querySelector("dialog[open]")) again.focus({ preventScroll: true });
  };
  follow(view);
  return { element, triumph: triumphOf(winner, ...rewards.map(cardFor)), follow, offer, lines, prizeLines };
}

/** @param {Reward} reward */
function cardFor({ colour, face: number, medals, gift }) {
  return prizeCard(
    number === undefined ? art(`${colour}-animal`) : face(number),
    picture("shell"),
    ...medals.map((level) => picture(`medal-${level}`)),
    gift && giftPicture(gift),
  );
}

/** Who moves first in the rematch: of those who lost, the child furthest behind, or else the robot. @param {View} view */
export function firstInRematch({ seats, winner }) {
  const rank = (/** @type {View["seats"][0]} */ { computer, marbles }) =>
    (computer ? 1000 : 0) + marbles[0] + marbles[1];
  return seats.filter(({ colour }) => colour !== winner).sort((a, b) => rank(a) - rank(b))[0].colour;
}
