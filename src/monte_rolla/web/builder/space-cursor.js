// The mountain for a keyboard or a screen reader: arrows go from space to space, and Enter is a tap.

/** @import {DraftBoard} from "../editor/draft-board.js" */
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

const STEPS = /** @type {Record<string, number>} */ ({
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
});

/** @param {DraftBoard} picture @param {(space: symbol) => void} touch */
export function spaceCursor(picture, touch) {
  let place = 0;
  let unpin = () => {};
  const follow = () => {
    const { drawn, board } = picture;
    place = Math.max(0, Math.min(drawn.length - 1, place));
    const { number, kind } = drawn[place];
    element.setAttribute("aria-valuemax", String(drawn.length - 1));
    element.setAttribute("aria-valuenow", String(place));
    element.setAttribute("aria-valuetext", t("editor.space", { number, kind: t(`kind.${kind}`) }));
    unpin();
    if (document.activeElement === element) unpin = board.pin(number, h("span", { class: "cursor" }));
  };
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
    if (key === "Enter" || key === " ") touch(picture.drawn[place].id);
    place += STEPS[key] ?? 0;
    follow();
  };
  const props = { class: "unseen", role: "slider", tabindex: 0, "aria-label": t("build.spaces") };
  /** @type {HTMLElement} */
  const element = h("div", { ...props, onkeydown, onfocus: follow, onblur: follow });
  return { element, follow };
}
