/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";
import { iconLink } from "./icons.js";
import { addressOf } from "./navigation.js";
import { t } from "./words.js";

/** A screen for grown-ups: a heading, the way home, and cards. @param {string} title @param {Child[]} content */
export function grownUpPage(title, ...content) {
  const home = iconLink("home", t("home"), addressOf("home"));
  return h("div", { class: "page" }, h("header", {}, home, h("h1", { tabindex: -1 }, title)), ...content);
}

/** A screen that is reached from the grown-ups' place, and leads back to it. @param {string} title @param {Child[]} content */
export function innerPage(title, ...content) {
  const page = grownUpPage(title, ...content);
  page.querySelector("h1")?.before(iconLink("back", t("settings"), addressOf("grown-ups")));
  return page;
}

/** @param {string} title @param {Child[]} content */
export function card(title, ...content) {
  return h("section", { class: "card" }, h("h2", {}, title), ...content);
}

/** @param {string} caption @param {string[]} heads @param {Child[][]} rows Each begins with its heading. */
export function dataTable(caption, heads, rows) {
  const line = (/** @type {Child[]} */ [head, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, head), ...cells.map((cell) => h("td", {}, cell)));
  const table = h(
    "table",
    { "aria-label": caption },
    h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
    h("tbody", {}, ...rows.map(line)),
  );
  // In large type it may be wider than its card.
  return h("div", { class: "scrolls", tabindex: 0 }, table);
}

/** Text to pass on, selected at a touch: plain http has no clipboard. @param {string} label @param {string} value */
export function copyField(label, value) {
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "text", readonly: true, value, onfocus: () => input.select() });
  return h("label", { class: "field" }, label, input);
}
