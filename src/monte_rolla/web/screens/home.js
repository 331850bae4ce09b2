// The first screen: ready to play as it stands.

/** @import {Visit} from "../shell/navigation.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../shell/catalogue.js";
import { addressOf } from "../shell/navigation.js";
import { thumbnail } from "../board/scenes.js";
import { plan, startGame } from "../setup/plan.js";
import { seatCards } from "../setup/seat-cards.js";
import { linkCard } from "../shell/link-card.js";
import { choice } from "../shell/choices.js";
import { h } from "../shell/dom.js";
import { art, icon, picture, wordButton } from "../shell/icons.js";
import { prefer } from "../shell/preferences.js";
import { rulesButton } from "../shell/rule-page.js";
import { countingChoice, languageButton, muteButton, settingsButton } from "../shell/settings.js";
import { card } from "../shell/sheet.js";
import { attempt, pressed } from "../shell/errors.js";
import { t } from "../shell/words.js";

const OWN_BOARDS_SHOWN = 4;

/** @param {Visit} visit */
export async function show({ mount, signal, query: { view } }) {
  if (view === "3d" || view === "flat") prefer({ view });
  const boards = h("div", { class: "board-choices", role: "group", "aria-label": t("board") });
  boards.append(...catalogue.boards.map((name) => boardChoice(name, t(`board.${name}`))));
  const start = h(
    "button",
    { class: "go", "data-testid": "start", onclick: pressed(() => startGame()) },
    icon("play"),
    h("span", {}, t("start")),
    picture("hand", "hand"),
  );
  const lesson = h(
    "a",
    { class: "tile", href: addressOf("lesson") },
    picture("owl"),
    h("span", {}, t("lesson")),
  );
  const launch = h("div", { class: "launch" }, lesson, start);
  const footer = h(
    "footer",
    {},
    h(
      "nav",
      { class: "row" },
      wordButton("list", t("games"), addressOf("games")),
      wordButton("mountain", t("boards"), addressOf("boards")),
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

  await attempt(() => addWhatIsSaved({ launch, boards, footer }, signal));
}

/** The screen can be used without this. @param {Record<string, HTMLElement>} parts @param {AbortSignal} signal */
async function addWhatIsSaved({ launch, boards, footer }, signal) {
  const [saved, own, link] = await Promise.all([
    backend.listGames(),
    backend.listBoards(),
    backend.serverLink(),
  ]);
  signal.throwIfAborted();
  const unfinished = saved.games.find((game) => game.view && !game.view.winner)?.view;
  if (unfinished) {
    const animals = h(
      "span",
      { class: "party" },
      ...unfinished.seats.map((seat) => art(`${seat.colour}-animal`)),
    );
    launch.append(
      h(
        "a",
        { class: "tile", href: addressOf("game", { id: unfinished.id }) },
        animals,
        h("span", {}, t("go-on")),
      ),
    );
  }
  const shown = own.filter((board, index) => index < OWN_BOARDS_SHOWN || board.line === plan.board);
  boards.append(...shown.map((board) => boardChoice(board.line, board.name)));
  if (!boards.querySelector(":checked")) boards.querySelector("input")?.click();
  if (link.reachable) footer.prepend(card(t("other-devices"), linkCard(link, t("other-devices.open"))));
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
  const rules = catalogue.options.map(({ name: rule }) => {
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
