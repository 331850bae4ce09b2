// The four slopes as rows of buttons: large enough for any finger, and the way in for a keyboard.

/** @import {Draft} from "./draft.js" */
import { fill, h } from "../ui/dom.js";
import { art, iconButton } from "../ui/icons.js";
import { t } from "../ui/words.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * @param {Draft} draft
 * @param {{touch: (space: symbol) => void, grow: (slope: number) => void, shrink: (slope: number) => void}} on
 */
export function slopeStrips(draft, on) {
  const rows = draft.slopes.map(() => {
    /** @param {KeyboardEvent} key */
    const onkeydown = (key) => {
      const buttons = [...row.querySelectorAll("button")];
      const next = buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (key.target)) + ARROWS[key.key]];
      if (!next) return;
      key.preventDefault();
      for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
      next.focus();
    };
    /** @type {HTMLElement} */
    const row = h("div", { class: "strip", role: "toolbar", onkeydown });
    return row;
  });
  const sections = rows.map((row, slope) => {
    const title = t(`slope.${slope + 1}`);
    row.setAttribute("aria-label", title);
    const fewer = iconButton("minus", t("editor.shrink", { slope: slope + 1 }), () => on.shrink(slope));
    const more = iconButton("plus", t("editor.grow", { slope: slope + 1 }), () => on.grow(slope));
    return h(
      "div",
      { class: "slope" },
      h("div", { class: "row" }, h("h3", { class: "grow" }, title), fewer, more),
      row,
    );
  });
  const refresh = () =>
    rows.forEach((row, slope) => {
      const focused = [...row.children].findIndex((button) => button === document.activeElement);
      const spaces = draft.spaces.filter((space) => space.slope === slope);
      const current = Math.max(0, Math.min(focused, spaces.length - 1));
      const buttons = spaces.map(({ id, index, kind, number }) => {
        const label = t("editor.space", { number, kind: t(`kind.${kind}`) });
        return h(
          "button",
          {
            "aria-label": label,
            "data-number": number,
            tabindex: index === current ? 0 : -1,
            onclick: () => on.touch(id),
          },
          art(kind),
        );
      });
      fill(row, ...buttons);
      if (focused >= 0) buttons[current].focus({ preventScroll: true });
    });
  return { sections, refresh };
}
