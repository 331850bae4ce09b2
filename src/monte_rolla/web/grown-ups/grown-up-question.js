// A confirmation that takes reading: three numbers, written as words and never spoken.
// A wrong press closes it, and it then rests, so that tapping at random gets few tries.

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const PAUSES_MS = [3000, 10_000, 30_000];
/** After this long, a wrong press counts as a first one again. */
const FORGIVEN_MS = 120_000;

let misses = 0;
let missedAt = -Infinity;

/** No two in a row are neighbours, which a finger that runs along the keys would press. */
function threeDigits() {
  let at = Math.floor(Math.random() * 9);
  return [0, 1, 2].map(() => DIGITS[(at = (at + 2 + Math.floor(Math.random() * 6)) % 9)]);
}

/** @param {string} question What the grown-up is agreeing to. @returns {Promise<boolean>} */
export function askGrownUp(question) {
  const task = h("p", { class: "task", role: "status" }, t("grown-up.pause"));
  const left = threeDigits();
  const [first, second, third] = left.map((digit) => t(`number.${digit}`));
  const keys = DIGITS.map((digit) => {
    const onclick = () => {
      if (digit !== left.shift()) {
        misses = performance.now() - missedAt > FORGIVEN_MS ? 1 : misses + 1;
        missedAt = performance.now();
        dialog.close();
      } else if (left.length) {
        keys[digit - 1].classList.add("chosen");
      } else {
        misses = 0;
        dialog.close("yes");
      }
    };
    return h("button", { class: "button", disabled: true, onclick }, String(digit));
  });
  const dialog = openDialog(
    t("grown-up"),
    h("p", {}, question),
    task,
    h("div", { class: "keypad" }, ...keys),
  );
  const begin = () => {
    task.textContent = t("grown-up.task", { first, second, third });
    for (const key of keys) key.disabled = false;
  };
  const pause = misses && missedAt + PAUSES_MS[Math.min(misses, PAUSES_MS.length) - 1] - performance.now();
  if (pause > 0) setTimeout(begin, pause);
  else begin();
  dialog.classList.add("narrow");
  dialog.addEventListener(
    "keydown",
    ({ key, repeat }) => repeat || keys[DIGITS.indexOf(Number(key))]?.click(),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
