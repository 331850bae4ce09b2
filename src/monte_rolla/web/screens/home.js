// The first screen: ready to play as it stands.

/** @import {Address, SavedBoard, SavedGame, Visit} from "../types.js" */
import { thumbnail } from "../board/pictures.js";
import { plan, startGame } from "../setup/plan.js";
import { seatCards } from "../setup/seat-cards.js";
import { addressCard } from "../shell/address.js";
import { api } from "../shell/api.js";
import { choice } from "../shell/choices.js";
import { h } from "../shell/dom.js";
import { art, icon, picture, wordButton } from "../shell/icons.js";
import { rulesButton } from "../shell/rule-page.js";
import { countingChoice, languageButton, muteButton, settingsButton } from "../shell/settings.js";
import { card } from "../shell/sheet.js";
import { oneAtATime } from "../shell/taps.js";
import { t } from "../shell/words.js";

const OWN_BOARDS_SHOWN = 4;

/** @param {Visit} visit */
export async function show({ mount, signal }) {
  const boards = h("div", { class: "board-choices", role: "group", "aria-label": t("board") });
  boards.append(...["standard", "short"].map((name) => boardChoice(name, t(`board.${name}`))));
  const start = h(
    "button",
    { class: "go", "data-testid": "start", onclick: oneAtATime(startGame) },
    icon("play"),
    h("span", {}, t("start")),
    picture("hand", "hand"),
  );
  const lesson = h("a", { class: "tile", href: "/lesson" }, picture("owl"), h("span", {}, t("lesson")));
  const launch = h("div", { class: "launch" }, lesson, start);
  const footer = h(
    "footer",
    {},
    h(
      "nav",
      { class: "row" },
      wordButton("list", t("games"), "/games"),
      wordButton("mountain", t("boards"), "/boards"),
    ),
    h("p", { class: "small" }, t("credit")),
  );
  const tools = h(
    "div",
    { class: "row" },
    rulesButton(() => [...plan.rules]),
    languageButton(),
    muteButton(),
    settingsButton(),
  );
  const title = h("h1", { tabindex: -1 }, art("red-marble"), "Monte Rolla");
  const who = h(
    "section",
    { class: "who-plays" },
    h("h2", {}, t("who-plays")),
    seatCards(),
    h("p", { class: "small" }, picture("swimmer"), t("swimmer")),
  );
  const course = h(
    "div",
    { class: "course" },
    card(t("board"), boards),
    card(t("options"), optionChoices(signal)),
  );
  mount("", h("div", { class: "home" }, h("header", {}, title, tools), who, course, footer, launch));

  /** @type {[{games: SavedGame[]}, {boards: SavedBoard[]}, Address]} */
  const [saved, own, address] = await Promise.all([api("/games"), api("/boards"), api("/address")]);
  signal.throwIfAborted();
  const unfinished = saved.games.find((game) => game.view && !game.view.winner)?.view;
  if (unfinished) {
    const animals = h(
      "span",
      { class: "party" },
      ...unfinished.seats.map((seat) => art(`${seat.colour}-animal`)),
    );
    launch.append(
      h("a", { class: "tile", href: `/game/${unfinished.id}` }, animals, h("span", {}, t("go-on"))),
    );
  }
  const shown = own.boards.filter((board, index) => index < OWN_BOARDS_SHOWN || board.line === plan.board);
  boards.append(...shown.map((board) => boardChoice(board.line, board.name)));
  if (!boards.querySelector(":checked")) boards.querySelector("input")?.click();
  if (address.reachable)
    footer.prepend(card(t("other-devices"), addressCard(address, t("other-devices.open"))));
}

/** @param {string} board @param {string} name */
function boardChoice(board, name) {
  return choice(
    { group: "board", checked: plan.board === board, onchange: () => (plan.board = board) },
    thumbnail(board),
    h("bdi", {}, name),
  );
}

/** @param {AbortSignal} signal */
function optionChoices(signal) {
  const rules = ["own-capture", "always-reroll"].map((rule) => {
    const onchange = (/** @type {boolean} */ on) => (on ? plan.rules.add(rule) : plan.rules.delete(rule));
    return choice({ checked: plan.rules.has(rule), onchange }, picture(rule), t(`option.${rule}`));
  });
  const realDie = choice(
    { checked: plan.realDie, onchange: (on) => (plan.realDie = on) },
    picture("real-die"),
    t("real-die"),
  );
  return h("div", { class: "option-choices" }, countingChoice(signal), realDie, ...rules);
}
