// A child's collection: her medals, and the gifts that her shells have opened or will.

/** @import {Colour, Gift, HatChoice} from "../backend/types.js" */
import { sound } from "../audio/sound.js";
import { announce, dropLines } from "../audio/voice.js";
import { catalogue } from "../backend/catalogue.js";
import { changeChild, syncChildren } from "../device/children.js";
import { hatOf, worthOf } from "../device/gifts.js";
import { memberOf, playerOn } from "../device/line-up.js";
import { Animal } from "../game/animal.js";
import { openDialog } from "../ui/dialog.js";
import { h, replayAnimations } from "../ui/dom.js";
import { ignoreTaps } from "../ui/double-taps.js";
import { attempt } from "../ui/errors.js";
import { giftPicture, picture } from "../ui/icons.js";
import { go } from "../ui/navigation.js";
import { t } from "../ui/words.js";
import { nameOn, prizesInWords } from "./player-looks.js";

/** @param {Colour} colour */
export function openCollection(colour) {
  const now = () => playerOn(memberOf(colour));
  const [child, animal] = [now(), new Animal(colour, "cheer")];
  const worth = worthOf(child);
  const next = catalogue.gifts.find(({ shells }) => shells > worth);
  const dress = () => {
    animal.wear(hatOf(now()));
    for (const button of gifts.filter((each) => each.dataset.hat))
      button.setAttribute("aria-pressed", String(button.dataset.hat === hatOf(now())));
  };

  /** A tap on the hat that she has on takes it off. @param {Gift} gift */
  const use = ({ name, kind }) => {
    if (kind === "scenery") return go("build", { query: { child: child.id } });
    changeChild(child.id, { hat: hatOf(now()) === name ? "none" : /** @type {HatChoice} */ (name) });
    ignoreTaps(dialog);
    dress();
    replayAnimations(animal.element);
    sound.call(colour);
    return attempt(syncChildren);
  };

  const gifts = catalogue.gifts.map((gift) => {
    const [name, shells] = [t(`gift-name.${gift.name}`), gift.shells - worth];
    const props = {
      class: "keepsake",
      "data-state": shells <= 0 ? "open" : gift === next ? "next" : "closed",
    };
    if (shells <= 0) {
      const open = {
        "aria-label": name,
        "data-hat": gift.kind === "hat" && gift.name,
        onclick: () => use(gift),
      };
      return h("button", { ...props, ...open }, giftPicture(gift));
    }
    const onclick = () => announce("answer", { key: "gift.soon" });
    const needed = gift === next && Array.from({ length: shells }, () => picture("shell"));
    return h(
      "button",
      { ...props, "aria-label": t("collection.closed", { name, shells }), onclick },
      giftPicture(gift),
      needed && h("span", { class: "needed" }, ...needed),
    );
  });
  const medals = catalogue.levels.map((level) => {
    const [isWon, name] = [
      child.medals.includes(level),
      t("collection.medal", { level: t(`level.${level}`) }),
    ];
    const label = isWon ? name : t("collection.not-yet", { name });
    return h(
      "span",
      { role: "img", "aria-label": label, "data-state": isWon ? "open" : "closed" },
      picture(`medal-${level}`),
      picture(`robot-${level}`, "beaten"),
    );
  });
  const counts = h(
    "p",
    { class: "counts", role: "img", "aria-label": prizesInWords(child) },
    h("span", {}, picture("shell"), String(child.shells)),
    child.pearls > 0 && h("span", {}, picture("pearl"), String(child.pearls)),
  );
  const dialog = openDialog(
    t("collection", { name: nameOn(memberOf(colour)) }),
    h("div", { class: "shelf" }, animal.element, counts, h("div", { class: "medals" }, ...medals)),
    h("div", { class: "keepsakes" }, ...gifts),
  );
  dialog.classList.add("collection");
  dress();
  ignoreTaps(dialog);
  announce("answer", { key: "gift.all" });
  dialog.addEventListener("close", () => dropLines("answer"));
}
