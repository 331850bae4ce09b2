// What a head start does for a child, in games out of ten: simulated games support no finer figure.

/** @import {HeadStart} from "../backend/types.js" */
import { t } from "../ui/words.js";

/** @param {number} chance */
function gamesInTen(chance) {
  const count = Math.round(10 * chance);
  if (count === 0) return t("head-start.wins.few");
  return count === 1 ? t("head-start.wins.one") : t("head-start.wins.many", { count });
}

/** @param {HeadStart} found */
export function chancesText(found) {
  const wins = { with: gamesInTen(found.chance), without: gamesInTen(found.chance_without) };
  if (!Object.keys(found.marbles).length) return t("head-start.none", wins);
  return t(wins.with === wins.without ? "head-start.slight" : "head-start.chance", wins);
}
