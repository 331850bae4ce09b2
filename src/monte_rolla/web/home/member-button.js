// An animal on the first screen. It shows who plays it, and under it are a child's prizes.

/** @import {ChildView} from "../backend/types.js" */
/** @import {Member} from "../device/line-up.js" */
import { hatOf } from "../device/gifts.js";
import { playerOn } from "../device/line-up.js";
import { Animal } from "../game/animal.js";
import { fill, h } from "../ui/dom.js";
import { icon, picture } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { nameOn, portraitOf, prizesInWords } from "./player-looks.js";

/** @param {HTMLElement} button @param {HTMLButtonElement} won @param {Member} member @param {Pick<ChildView, "shells" | "medals" | "pearls">} prizes @param {boolean} isNight */
export function dressMember(button, won, member, prizes, isNight) {
  const { shells, medals, pearls } = prizes;
  const { colour, who, level } = member;
  const [isChild, name] = [who === "person", nameOn(member)];
  const told = isChild && shells + pearls > 0 ? `. ${prizesInWords(prizes)}` : "";
  const label = `${name}: ${t(who === "computer" ? `level.${level}` : `seat.${who}`)}${told}`;
  const portrait =
    who === "nobody" ? h("span", { class: "sign player" }, icon("plus")) : portraitOf(member, "player");
  // Drawing it again would take it from under a finger.
  const hat = hatOf(playerOn(member));
  const look = `${label} ${portrait.getAttribute("data-face")} ${hat}`;
  if (button.dataset.look === look) return;
  button.setAttribute("aria-label", label);
  Object.assign(button.dataset, { look, who, shells, medals: medals.length, pearls });
  if (!isChild) for (const count of ["shells", "medals", "pearls"]) delete button.dataset[count];
  fill(
    button,
    h(
      "span",
      { class: "stand" },
      new Animal(colour, who === "nobody" || isNight ? "sleep" : "calm").wear(hat).element,
      portrait,
    ),
    h("bdi", { class: "name" }, name),
  );
  won.hidden = !told;
  // A class's group has prizes, and no collection.
  won.disabled = isNight || !playerOn(member).id;
  won.setAttribute("aria-label", t("collection", { name }));
  const [kind, count] = shells ? ["shell", shells] : ["pearl", pearls];
  fill(
    won,
    h("span", {}, picture(kind), String(count), ...medals.slice(-1).map((each) => picture(`medal-${each}`))),
  );
}
