// Radio buttons and checkboxes that look like pictures, and lists.

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";

/**
 * @param {{group?: string, checked: boolean, disabled?: boolean, title?: string, onchange: (on: boolean) => unknown}} options
 *   With a `group` it is a radio button. A `title` names a choice that shows no words.
 * @param {Child[]} content
 */
export function choice({ group, checked, disabled, title, onchange }, ...content) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: group ? "radio" : "checkbox",
    name: group,
    checked,
    disabled,
    "aria-label": title,
    onchange: () => onchange(input.checked),
  });
  return h("label", { class: `choice ${group ? "radio" : "check"}`, title }, input, ...content);
}

/** @param {string} legend @param {Child[]} choices */
export function choiceGroup(legend, ...choices) {
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "row" }, ...choices));
}

/**
 * One of many, as the browser's own list.
 * @param {string} label @param {[value: string, text: string][]} entries @param {string} chosen
 * @param {(value: string) => unknown} onchange
 */
export function dropDown(label, entries, chosen, onchange) {
  const options = entries.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  /** @type {HTMLSelectElement} */
  const list = h("select", { "aria-label": label, onchange: () => onchange(list.value) }, ...options);
  return list;
}
