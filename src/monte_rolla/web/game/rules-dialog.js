// The illustrated rules. A tap on one has the owl say it, in a line. The full words, and where each comes from, are for grown-ups alone.

/** @import {RuleCard} from "../backend/types.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { art, drawnPicture, icon, iconButton } from "../ui/icons.js";
import { ruleLine, wordsOf } from "../audio/lines.js";
import { dropLines, say } from "../audio/voice.js";
import { hasWords, t } from "../ui/words.js";
import { Animal } from "./animal.js";

/** The children's. @param {() => string[]} options Gives the optional rules in force. */
export function rulesButton(options) {
  return iconButton("book", t("rules"), () => openRules(options(), false));
}

/** One rule as these options have it: its picture, its words, and its source. @param {RuleCard} name @param {string[]} options */
export function ruleCard(name, options) {
  const changed = catalogue.options.find(
    (each) => options.includes(each.name) && each.changes.includes(name),
  );
  const sources = changed
    ? [changed.source]
    : (catalogue.rule_cards.find((each) => each.name === name)?.sources ?? []);
  const source = t("source", { sources: sources.map((each) => t(`source.${each}`)).join(", ") });
  const detail = !changed && hasWords(`source.${name}`) ? ` ${t(`source.${name}`)}` : "";
  return {
    isChanged: Boolean(changed),
    drawing: drawnPicture(backend.drawRule(name, { option: changed?.name }), { width: 400, height: 170 }),
    text: t(changed ? `rule.${name}.${changed.name}` : `rule.${name}`),
    source: h("small", {}, `${source}.${detail}`),
  };
}

function goalPicture() {
  const winner = new Animal("red", "cheer").wear("crown").element;
  return h(
    "span",
    { class: "goal-picture" },
    winner,
    ...["red-marble", "red-marble", "flag"].map((name) => art(name)),
  );
}

/** @param {string[]} options @param {boolean} isForGrownUps */
export function openRules(options, isForGrownUps) {
  const reading = (/** @type {string} */ rule) => () => say("answer", ruleLine(rule, options));
  const said = (/** @type {string} */ rule) =>
    h("span", { class: "said" }, icon("sound"), h("span", {}, wordsOf(ruleLine(rule, options))));
  const cards = catalogue.rule_cards.map(({ name }) => {
    const { isChanged, drawing, text, source } = ruleCard(name, options);
    const props = { class: isChanged ? "rule changed" : "rule", onclick: reading(name) };
    return h("button", props, drawing, ...(isForGrownUps ? [h("span", {}, text), source] : [said(name)]));
  });
  const goal = h(
    "button",
    { class: "rule goal", onclick: reading("goal") },
    goalPicture(),
    isForGrownUps
      ? h("span", {}, h("b", {}, t("rule.goal")), h("small", {}, t("rule.facts")), t("rule.start"))
      : said("goal"),
  );
  const dialog = openDialog(
    t("rules"),
    goal,
    ...options.map((option) =>
      h("p", { class: "task" }, t("rule.option", { option: t(`option.${option}`) })),
    ),
    h("div", { class: "rules" }, ...cards),
    isForGrownUps && h("p", { class: "small" }, t("credit")),
  );
  dialog.classList.add("wide");
  dialog.addEventListener("close", () => dropLines("answer"));
}
