// The grown-ups' page, grouped by what a parent came to do. The children come first.

/** @import {IconName} from "../ui/icons.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { children, deleteChild, syncChildren } from "../device/children.js";
import { lineUp, lineUpFrom, remember } from "../device/line-up.js";
import { onStoredElsewhere } from "../device/local-storage.js";
import { prefer, preferences } from "../device/preferences.js";
import { beginSitting } from "../device/sitting.js";
import { openRules } from "../game/rules-dialog.js";
import { offlineCard } from "../offline/offline-sign.js";
import { openCards } from "../puzzles/cards-dialog.js";
import { fill, h } from "../ui/dom.js";
import { attempt, pressed } from "../ui/errors.js";
import { card, grownUpPage } from "../ui/grown-up-page.js";
import { icon, wordButton } from "../ui/icons.js";
import { linkCard } from "../ui/link-card.js";
import { addressOf, showAgain } from "../ui/navigation.js";
import { t } from "../ui/words.js";
import { backupCard } from "./backup-card.js";
import { childrenCard } from "./children-card.js";
import { askGrownUp } from "./grown-up-question.js";
import { roomWarning } from "./make-room.js";
import { optionChoices, realDieChoice } from "./option-choices.js";
import { deviceSettings, languageSetting, sittingChoices } from "./setting-controls.js";

/** @param {Visit} visit */
export async function show({ mount, signal, mode }) {
  const [warning, options, otherDevices] = [h("div"), h("div", { class: "options" }), h("div")];
  const showOptions = () =>
    fill(
      options,
      realDieChoice(lineUp.realDie, (realDie) => remember({ realDie })),
      ...optionChoices(lineUp.rules, (rules) => remember({ rules })),
    );
  showOptions();
  onStoredElsewhere(showOptions, signal);
  const sitting = sittingChoices(preferences.sitting, (minutes) => {
    prefer({ sitting: minutes });
    beginSitting();
  });
  const places = card(
    t("places"),
    h(
      "nav",
      { class: "places" },
      place("list", "games", addressOf("games")),
      place("mountain", "boards", addressOf("boards")),
      place("book", "rules", () => openRules(lineUp.rules, true)),
      place("print", "puzzles.cards", openCards),
      place("scales", "referee", addressOf("ruling")),
      place("people", "classroom", addressOf("station")),
    ),
  );
  const page = grownUpPage(
    t("settings"),
    childrenCard(signal),
    warning,
    h(
      "div",
      { class: "halves" },
      h("div", { class: "stack" }, card(t("sitting"), ...sitting), card(t("options"), options)),
      places,
    ),
    h(
      "div",
      { class: "halves" },
      card(t("device"), ...deviceSettings(), languageSetting()),
      h("div", { class: "stack" }, backupCard(signal), forgettingCard()),
    ),
    backend.site ? offlineCard(backend.site, signal) : otherDevices,
    h("p", { class: "card small" }, t("credit")),
  );
  page.querySelector("header")?.append(
    wordButton(
      "play",
      t("start"),
      pressed(() => mode.play()),
      { class: "button primary" },
    ),
  );
  mount(t("settings"), page);
  await attempt(async () => {
    await backend.site?.prepare();
    await syncChildren();
    fill(warning, roomWarning((await backend.listGames()).room));
    if (backend.site) return;
    const link = await backend.makeLink({ path: addressOf("home") });
    if (link.reachable) fill(otherDevices, card(t("other-devices"), linkCard(link, t("other-devices.open"))));
  });
}

/** A way to another page, with a line that says what is there. @param {IconName} name @param {string} key @param {string | (() => unknown)} action */
function place(name, key, action) {
  const words = h(
    "span",
    { class: "explained" },
    h("b", {}, t(key)),
    h("small", { id: `about-${key}` }, t(`places.${key}`)),
  );
  const props = { class: "place", "aria-label": t(key), "aria-describedby": `about-${key}` };
  const parts = [icon(name), words, icon("next")];
  return typeof action === "string"
    ? h("a", { ...props, href: action }, ...parts)
    : h("button", { ...props, onclick: action }, ...parts);
}

function forgettingCard() {
  const forget = async () => {
    if (!(await askGrownUp(t("family.forget.sure")))) return;
    for (const { id } of children) await deleteChild(id);
    remember(lineUpFrom({}));
    beginSitting();
    showAgain();
  };
  return card(
    t("family.kept"),
    h("p", {}, t("family.kept.what")),
    h("div", { class: "row" }, wordButton("bin", t("family.forget"), pressed(forget))),
  );
}
