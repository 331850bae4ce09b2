// The help that a grown-up can give one child. Each box has a line that says what it does.

/** @import {Help} from "../backend/types.js" */
import { catalogue } from "../backend/catalogue.js";
import { choice } from "../ui/choices.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

/** A head start is no use to a game that has begun. */
export function helpsInPlay() {
  return catalogue.helps.filter((help) => help !== "head-start");
}

/** @param {Help[]} offered @param {() => Help[]} now @param {(helps: Help[]) => unknown} keep */
export function helpChoices(offered, now, keep) {
  return offered.map((help) => {
    const onchange = (/** @type {boolean} */ isOn) =>
      keep(catalogue.helps.filter((each) => (each === help ? isOn : now().includes(each))));
    const words = h(
      "span",
      { class: "explained" },
      h("b", {}, t(`help.${help}`)),
      h("small", {}, t(`help.${help}.means`)),
    );
    return choice({ checked: now().includes(help), onchange }, words);
  });
}
