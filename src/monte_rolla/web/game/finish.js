// The end: a crown for the winner, a cheer for everyone, and the way to a rematch.

/** @import {Colour, View} from "../backend/types.js" */
/** @import {Narrator} from "./narration.js" */
import { h } from "../shell/dom.js";
import { art, icon, iconLink, picture } from "../shell/icons.js";
import { addressOf } from "../shell/navigation.js";
import { t } from "../shell/words.js";
import { hand } from "./tray.js";

const CONFETTI = 28;

/** @param {View} view @param {Colour} winner @param {Narrator} narrator @param {() => unknown} rematch */
export function finishCard(view, winner, narrator, rematch) {
  const others = view.seats.filter((seat) => seat.colour !== winner);
  const title = t("finish.wins", { name: narrator.name(winner) });
  const words = view.photo_finish
    ? t("finish.photo", { name: narrator.name(winner) })
    : t("finish.well-played");
  const again = h(
    "button",
    { class: "go", "aria-label": t("rematch"), onclick: rematch },
    icon("again"),
    hand(),
  );
  /** A watcher can only follow the players into their rematch. @param {View} latest */
  const follow = (latest) => (again.hidden = latest.watching && !latest.rematch);
  follow(view);
  const element = h(
    "section",
    { class: "finish", "data-testid": "winner", "data-colour": winner, "aria-label": title },
    confetti(),
    h(
      "div",
      { class: "podium" },
      h("div", { class: "champion" }, picture("crown", "crown"), art(`${winner}-animal`)),
      ...others.map((seat) =>
        h("div", { class: "runner" }, art(`${seat.colour}-animal`), picture("medal", "medal")),
      ),
    ),
    h("h2", {}, title),
    view.photo_finish && photo(view, winner),
    h("p", {}, words),
    h(
      "div",
      { class: "row" },
      iconLink("home", t("home"), addressOf("home")),
      again,
      iconLink("chart", t("review"), addressOf("review", { id: view.id })),
    ),
  );
  return { element, follow, words: `${title} ${words}` };
}

/** The players who came home together, with the first of them at the flag. @param {View} view @param {Colour} winner */
function photo(view, winner) {
  const [sea] = view.seats.find((seat) => seat.colour === winner)?.marbles ?? [];
  const behind = view.seats.filter((seat) => seat.colour !== winner && seat.marbles[0] === sea);
  const first = h("span", {}, picture("crown"), art(`${winner}-marble`));
  return h(
    "div",
    { class: "photo" },
    ...behind.map((seat) => art(`${seat.colour}-marble`)),
    icon("next"),
    first,
    art("flag"),
  );
}

function confetti() {
  const scraps = Array.from({ length: CONFETTI }, (_, index) => {
    const scrap = h("i");
    scrap.style.left = `${(index * 37) % 100}%`;
    scrap.style.background = `hsl(${index * 53} 85% 58%)`;
    scrap.style.animationDelay = `${(index * 0.17) % 1.5}s`;
    return scrap;
  });
  return h("div", { class: "confetti" }, ...scraps);
}
