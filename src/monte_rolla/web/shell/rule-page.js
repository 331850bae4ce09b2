// The illustrated rules. A tap on one reads it aloud.

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { iconButton } from "./icons.js";
import { hush, speak } from "./voice.js";
import { hasWords, t } from "./words.js";

/** Each rule, and what it rests on. */
const RULES = {
  move: ["sheet"],
  six: ["sheet", "reviews", "ours"],
  capture: ["sheet", "reviews"],
  wave: ["reviews"],
  stone: ["sheet", "reviews", "ours"],
  double: ["sheet", "ours"],
  lake: ["reviews", "ours"],
  sea: ["sheet", "ours"],
};

/** @param {() => string[]} options Gives the optional rules in force. */
export function rulesButton(options) {
  return iconButton("book", t("rules"), () => openRules(options()));
}

/** @param {string[]} options */
function openRules(options) {
  const cards = Object.entries(RULES).map(([name, grounds]) => {
    // An option that changes a rule has its own wording of it.
    const changed = options.map((option) => `rule.${name}.${option}`).find(hasWords);
    const text = t(changed ?? `rule.${name}`);
    const onclick = () => {
      hush();
      speak(text);
    };
    const ground = t("ground", { grounds: grounds.map((each) => t(`ground.${each}`)).join(", ") });
    const drawing = h("img", { src: `/api/rule-pictures/${name}`, alt: "", width: 400, height: 170 });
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
