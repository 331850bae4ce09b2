// The switch for the spaces' numbers, which grown-ups need to talk about a board.

/** @import {FlatBoard} from "./flat/flat-board.js" */
import { choice } from "../shell/choices.js";
import { prefer, preferences } from "../shell/preferences.js";
import { t } from "../shell/words.js";

/** @param {FlatBoard} board */
export function numbersChoice(board) {
  const checked = preferences.numbers;
  const onchange = (/** @type {boolean} */ numbers) => {
    prefer({ numbers });
    board.showNumbers(numbers);
  };
  board.showNumbers(checked);
  const element = choice({ checked, onchange }, t("numbers"));
  element.classList.add("numbering");
  return element;
}
