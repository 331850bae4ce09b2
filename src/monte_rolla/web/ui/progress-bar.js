import { h } from "./dom.js";
import { decimal, t } from "./words.js";

/** How far long work has got. It is told how many things are still to do, all of them at first. @param {string} label */
export function progressBar(label) {
  const bar = h("progress", { "aria-label": label });
  const figures = h("span");
  const element = h("div", { class: "row progress-row", hidden: true }, bar, figures);
  let total = 0;
  /** @template T @param {(show: (left: number) => void) => Promise<T>} work */
  const during = async (work) => {
    [total, element.hidden, figures.textContent] = [0, false, t("working")];
    bar.removeAttribute("value");
    return work(show).finally(() => (element.hidden = true));
  };
  /** @param {number} left */
  const show = (left) => {
    total = Math.max(total, left);
    Object.assign(bar, { max: total || 1, value: total - left });
    const [done, all] = [total - left, total].map((count) => decimal(count));
    figures.textContent = t("progress", { done, all });
  };
  return { element, during };
}
