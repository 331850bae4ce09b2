/** @import {Solver} from "../ui/family-or-class.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../backend/catalogue.js";
import { go, goInstead, watchScreen } from "../ui/navigation.js";

/** Make a new puzzle, and go to it. @param {Solver} solver @param {number} hand As near to this many dice as may be. */
export async function openAnother({ child }, hand, isInstead = false) {
  const isStillHere = watchScreen();
  const dice = Math.max(catalogue.limits.fewest_dice, Math.min(catalogue.limits.most_dice, hand));
  const { id } = await backend.makePuzzle({ dice, child }, { isAwaited: true });
  if (isStillHere()) (isInstead ? goInstead : go)("puzzle", { id });
}
