// Radio buttons and checkboxes that look like pictures.

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";

/**
 * @param {{group?: string, checked: boolean, title?: string, onchange: (on: boolean) => unknown}} options
 *   With a `group` it is a radio button. A `title` names a choice that shows no words.
 * @param {Child[]} content
 */
export function choice({ group, checked, title, onchange }, ...content) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: group ? "radio" : "checkbox",
    name: group,
    checked,
    "aria-label": title,
    onchange: () => onchange(input.checked),
  });
  return h("label", { class: `choice ${group ? "radio" : "check"}`, title }, input, ...content);
}

/** @param {string} legend @param {Child[]} choices */
export function choiceGroup(legend, ...choices) {
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "row" }, ...choices));
}
