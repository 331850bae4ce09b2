// An animal on the first screen. It shows who plays it, and a child's prizes.

/** @import {ChildView} from "../backend/types.js" */
/** @import {Member} from "../device/line-up.js" */
import { Animal } from "../game/animal.js";
import { fill, h } from "../ui/dom.js";
import { icon, picture } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { nameOn, portraitOf, prizesInWords } from "./player-looks.js";

/** @param {HTMLElement} button @param {Member} member @param {Pick<ChildView, "shells" | "medals" | "pearls">} prizes @param {boolean} isNight */
export function dressMember(button, member, prizes, isNight) {
  const { shells, medals, pearls } = prizes;
  const { colour, who, level } = member;
  const [isChild, name] = [who === "person", nameOn(member)];
  const won = isChild && shells + pearls > 0 ? `. ${prizesInWords(prizes)}` : "";
  const label = `${name}: ${t(who === "computer" ? `level.${level}` : `seat.${who}`)}${won}`;
  const portrait =
    who === "nobody" ? h("span", { class: "sign player" }, icon("plus")) : portraitOf(member, "player");
  // Drawing it again would take it from under a finger.
  const look = `${label} ${portrait.getAttribute("data-face")}`;
  if (button.dataset.look === look) return;
  button.setAttribute("aria-label", label);
  Object.assign(button.dataset, { look, who, shells, medals: medals.length, pearls });
  if (!isChild) for (const count of ["shells", "medals", "pearls"]) delete button.dataset[count];
  fill(
    button,
    h(
      "span",
      { class: "stand" },
      new Animal(colour, who === "nobody" || isNight ? "sleep" : "calm").element,
      portrait,
      isChild && pearls > 0 && h("span", { class: "pearls" }, picture("pearl"), String(pearls)),
    ),
    h("bdi", { class: "name" }, name),
    h(
      "span",
      { class: "won" },
      isChild && shells > 0 && h("span", {}, picture("shell"), String(shells)),
      ...(isChild ? medals : []).map(() => picture("medal")),
    ),
  );
}
