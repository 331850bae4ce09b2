// The switch for the spaces' numbers, which grown-ups need to talk about a board.

/** @import {WholeBoardView} from "./board-view.js" */
import { choice } from "../ui/choices.js";
import { prefer, preferences } from "../device/preferences.js";
import { t } from "../ui/words.js";

/** @param {WholeBoardView} board */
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
