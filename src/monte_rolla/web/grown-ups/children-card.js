// The children on the grown-ups' page: those on an animal first, and then the others that the device knows.

import { catalogue } from "../backend/catalogue.js";
import { addChild, children, syncChildren } from "../device/children.js";
import { changeMembers, freeFaces, lineUp, memberWith, playerOn } from "../device/line-up.js";
import { pickFace } from "../home/pickers.js";
import { fill, h } from "../ui/dom.js";
import { pressed } from "../ui/errors.js";
import { card } from "../ui/grown-up-page.js";
import { wordButton } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { childCard } from "./child-card.js";
import { headStartOffer } from "./head-start-offer.js";

/** @param {AbortSignal} signal */
export function childrenCard(signal) {
  const list = h("div", { class: "children" });
  const add = wordButton("plus", t("child.add"), pressed(addOne));
  /** @type {ReturnType<typeof childCard>[]} */
  let cards = [];
  let listed = "";
  const refresh = () => {
    const seated = lineUp.members.filter(({ who }) => who === "person");
    const others = children.filter(({ id }) => !memberWith(id));
    const key = JSON.stringify([seated.map(({ colour }) => colour), others.map(({ id }) => id)]);
    if (key !== listed) {
      cards = [
        ...seated.map((member) => childCard(playerOn(member), member.colour)),
        ...others.map((child) => childCard(child, undefined)),
      ];
      fill(list, ...cards.map(({ element }) => element));
    }
    listed = key;
    for (const each of cards) each.refresh();
    add.hidden = cards.length >= catalogue.limits.children;
  };
  refresh();
  addEventListener("preferences", refresh, { signal });
  return card(
    t("family"),
    list,
    headStartOffer(signal),
    h("div", { class: "row" }, add, h("p", { class: "small grow" }, t("family.how"))),
  );
}

/** She takes a free animal, if there is one. */
async function addOne() {
  await pickFace(freeFaces()[0], (face) => {
    const [child, free] = [addChild(face), lineUp.members.find(({ who }) => who === "nobody")];
    if (free) changeMembers({ [free.colour]: { who: "person", child, face } });
  });
  await syncChildren();
}
