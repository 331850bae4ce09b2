// The ways to play, as checkboxes.

import { catalogue } from "../backend/catalogue.js";
import { choice } from "../ui/choices.js";
import { picture } from "../ui/icons.js";
import { t } from "../ui/words.js";

/** @param {string[]} rules Those that are on at first. @param {(rules: string[]) => unknown} onchange */
export function optionChoices(rules, onchange) {
  const names = catalogue.options.map(({ name }) => name);
  let now = rules;
  return names.map((name) => {
    const toggle = (/** @type {boolean} */ isOn) =>
      onchange((now = names.filter((each) => (each === name ? isOn : now.includes(each)))));
    return choice({ checked: rules.includes(name), onchange: toggle }, picture(name), t(`option.${name}`));
  });
}

/** @param {boolean} checked @param {(isOn: boolean) => unknown} onchange */
export function realDieChoice(checked, onchange) {
  return choice({ checked, onchange }, picture("real-die"), t("real-die"));
}

/** @param {string[]} rules */
export function rulesText(rules) {
  return rules.join() || "none";
}
