// The grown-ups' place: names, help, options, and the way to everything that takes reading.

/** @import {Member} from "../device/family.js" */
/** @import {Visit} from "../ui/navigation.js" */
import { backend } from "../backend/backend.js";
import { nameOf } from "../game/narration.js";
import { chancesText } from "./head-start-text.js";
import { helpChoices } from "./help-choices.js";
import { optionChoices, realDieChoice } from "./option-choices.js";
import { children, headStart, startGame } from "../home/next-game.js";
import { backupCard } from "./backup-card.js";
import { catalogue } from "../backend/catalogue.js";
import { fill, h } from "../ui/dom.js";
import { attempt, pressed } from "../ui/errors.js";
import { family, forgetFamily, HELPS, remember } from "../device/family.js";
import { askGrownUp } from "./grown-up-question.js";
import { art, wordButton } from "../ui/icons.js";
import { linkCard } from "../ui/link-card.js";
import { addressOf, showAgain } from "../ui/navigation.js";
import { openRules } from "../game/rules-dialog.js";
import { deviceSettings, languageSetting } from "./setting-controls.js";
import { card, grownUpPage } from "../ui/grown-up-page.js";
import { onStoredElsewhere } from "../device/local-storage.js";
import { roomWarning } from "./make-room.js";
import { t } from "../ui/words.js";
import { offlineCard } from "../offline/offline-sign.js";

/** @param {Visit} visit */
export async function show({ mount, signal }) {
  const forget = async () => {
    if (!(await askGrownUp(t("family.forget.sure")))) return;
    forgetFamily();
    showAgain();
  };
  const links = h(
    "nav",
    { class: "row" },
    wordButton(
      "play",
      t("start"),
      pressed(() => startGame()),
      { class: "button primary" },
    ),
    wordButton("list", t("games"), addressOf("games")),
    wordButton("mountain", t("boards"), addressOf("boards")),
    wordButton("scales", t("referee"), addressOf("ruling")),
    wordButton("people", t("classroom"), addressOf("station")),
    wordButton("book", t("rules"), () => openRules(family.rules, true)),
  );
  const warning = h("div");
  const device = card(t("device"), ...deviceSettings(), languageSetting());
  const [childRows, options] = [h("div", { class: "stack" }), h("div", { class: "row" })];
  const showFamily = () => {
    fill(childRows, ...children().map(childRow));
    fill(
      options,
      realDieChoice(family.realDie, (realDie) => remember({ realDie })),
      ...optionChoices(family.rules, (rules) => remember({ rules })),
    );
  };
  showFamily();
  onStoredElsewhere(showFamily, signal);
  mount(
    t("settings"),
    grownUpPage(
      t("settings"),
      links,
      warning,
      backend.site && offlineCard(backend.site, signal),
      card(t("family"), h("p", { class: "small" }, t("family.how")), childRows, headStartOffer(signal)),
      card(t("options"), options),
      device,
      backupCard(signal),
      card(
        t("family.kept"),
        h("p", {}, t("family.kept.what")),
        h("div", { class: "row" }, wordButton("bin", t("family.forget"), pressed(forget))),
      ),
      h("p", { class: "card small" }, t("credit")),
    ),
  );
  await attempt(async () => {
    await backend.site?.prepare();
    fill(warning, roomWarning((await backend.listGames()).room));
    if (backend.site) return;
    const link = await backend.makeLink({ path: addressOf("home") });
    if (link.reachable) device.before(card(t("other-devices"), linkCard(link, t("other-devices.open"))));
  });
}

/** @param {Member} member */
function childRow(member) {
  const animal = t(`animal.${member.colour}`);
  /** @type {HTMLInputElement} */
  const name = h("input", {
    type: "text",
    value: member.name,
    maxlength: catalogue.limits.player_name,
    autocomplete: "off",
    spellcheck: "false",
    placeholder: t("seat.name"),
    "aria-label": t("seat.name-of", { colour: animal }),
    oninput: () => {
      member.name = name.value;
      remember();
    },
  });
  return h(
    "div",
    { class: "row child", role: "group", "aria-label": animal, "data-colour": member.colour },
    art(`${member.colour}-animal`),
    name,
    ...helpChoices(member, HELPS),
  );
}

/** What the head starts would be, kept in step with the choices. @param {AbortSignal} signal */
function headStartOffer(signal) {
  const offer = h("div", { role: "status" });
  let asked = "";
  const follow = () =>
    attempt(async () => {
      const key = JSON.stringify([family.rules, children().map(({ helps }) => helps.includes("head-start"))]);
      if (key === asked) return;
      asked = key;
      const finding = headStart()?.catch((error) => {
        asked = "";
        fill(offer);
        throw error;
      });
      fill(offer, finding && t("working"));
      const found = await finding;
      if (!found || key !== asked) return;
      const lines = children().flatMap((child) => {
        const [rear, front] = found.marbles[child.colour] ?? [];
        return front
          ? [t(rear ? "head-start.both" : "head-start.one", { name: nameOf(child), rear, front })]
          : [];
      });
      fill(offer, h("p", {}, [...lines, chancesText(found)].join(" ")));
    });
  addEventListener("preferences", follow, { signal });
  follow();
  return offer;
}
