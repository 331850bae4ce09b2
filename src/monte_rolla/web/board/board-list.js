// The mountains that this device can choose from.

/** @import {SavedBoard} from "../backend/types.js" */
import { catalogue } from "../backend/catalogue.js";
import { t } from "../ui/words.js";

/**
 * @param {SavedBoard[]} own @param {string} [chosen] It is among them, even if it came by a link.
 * @returns {[board: string, name: string][]}
 */
export function mountains(own, chosen) {
  const all = new Map(catalogue.boards.map((name) => [name, t(`board.${name}`)]));
  for (const { line, name } of own) all.set(line, name);
  if (chosen && !all.has(chosen)) all.set(chosen, t("board.other"));
  return [...all];
}
