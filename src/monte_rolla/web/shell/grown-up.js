// A confirmation that takes reading: two numbers, written as words and never spoken.

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { t } from "./words.js";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function twoDigits() {
  const first = Math.floor(Math.random() * 9);
  return [DIGITS[first], DIGITS[(first + 2 + Math.floor(Math.random() * 6)) % 9]];
}

/** @param {string} question What the grown-up is agreeing to. @returns {Promise<boolean>} */
export function askGrownUp(question) {
  const task = h("p", { class: "task", role: "status" });
  /** @type {number[]} */
  let left = [];
  const setTask = () => {
    left = twoDigits();
    task.textContent = t("grown-up.task", { first: t(`number.${left[0]}`), second: t(`number.${left[1]}`) });
    for (const key of keys) key.classList.remove("chosen");
  };
  const keys = DIGITS.map((digit) => {
    const onclick = () => {
      if (digit !== left.shift()) setTask();
      else if (left.length) keys[digit - 1].classList.add("chosen");
      else dialog.close("yes");
    };
    return h("button", { class: "button", onclick }, String(digit));
  });
  setTask();
  const dialog = openDialog(
    t("grown-up"),
    h("p", {}, question),
    task,
    h("div", { class: "keypad" }, ...keys),
  );
  dialog.classList.add("narrow");
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}
