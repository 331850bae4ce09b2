// The illustrated rules. A tap on one reads it aloud.

import { backend } from "../backend/backend.js";
import { catalogue } from "./catalogue.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { drawnPicture, iconButton } from "./icons.js";
import { hush, speak } from "./voice.js";
import { t } from "./words.js";

/** @param {() => string[]} options Gives the optional rules in force. */
export function rulesButton(options) {
  return iconButton("book", t("rules"), () => openRules(options()));
}

/** @param {string[]} options */
function openRules(options) {
  const inForce = catalogue.options.filter((option) => options.includes(option.name));
  const cards = catalogue.rule_cards.map((card) => {
    const changed = inForce.find((option) => option.changes.includes(card.name));
    const text = t(changed ? `rule.${card.name}.${changed.name}` : `rule.${card.name}`);
    const grounds = changed ? [changed.ground] : card.grounds;
    const onclick = () => {
      hush();
      speak(text);
    };
    const ground = t("ground", { grounds: grounds.map((each) => t(`ground.${each}`)).join(", ") });
    const drawing = drawnPicture(backend.rulePicture(card.name, changed?.name), { width: 400, height: 170 });
    return h(
      "button",
      { class: changed ? "rule changed" : "rule", onclick },
      drawing,
      h("span", {}, text),
      h("small", {}, ground),
    );
  });
  const dialog = openDialog(
    t("rules"),
    h("p", {}, t("rule.start")),
    ...options.map((option) =>
      h("p", { class: "task" }, t("rule.option", { option: t(`option.${option}`) })),
    ),
    h("div", { class: "rules" }, ...cards),
    h("p", { class: "small" }, t("ground.ours.list")),
    h("p", { class: "small" }, t("credit")),
  );
  dialog.classList.add("wide");
  dialog.addEventListener("close", hush);
}
