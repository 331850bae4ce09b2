// What a head start does for a child, in games out of ten: simulated games support no finer figure.

/** @import {HeadStart} from "../backend/types.js" */
import { lineUp, playerOn } from "../device/line-up.js";
import { headStart } from "../home/next-game.js";
import { nameOn } from "../home/player-looks.js";
import { fill, h } from "../ui/dom.js";
import { attempt } from "../ui/errors.js";
import { t } from "../ui/words.js";

/** @param {number} chance */
function gamesInTen(chance) {
  const count = Math.round(10 * chance);
  if (count === 0) return t("head-start.wins.few");
  return count === 1 ? t("head-start.wins.one") : t("head-start.wins.many", { count });
}

/** @param {HeadStart} found */
function chancesText(found) {
  const wins = { with: gamesInTen(found.chance), without: gamesInTen(found.chance_without) };
  if (!Object.keys(found.marbles).length) return t("head-start.none", wins);
  return t(wins.with === wins.without ? "head-start.slight" : "head-start.chance", wins);
}

/** What the head starts would be, kept in step with the choices. @param {AbortSignal} signal */
export function headStartOffer(signal) {
  const offer = h("div", { role: "status" });
  let asked = "";
  const follow = () =>
    attempt(async () => {
      const key = JSON.stringify([
        lineUp.rules,
        lineUp.members.map((each) => [each.who, each.level, playerOn(each).helps.includes("head-start")]),
      ]);
      if (key === asked) return;
      asked = key;
      const finding = headStart()?.catch((error) => {
        asked = "";
        fill(offer);
        throw error;
      });
      fill(offer, finding && t("working"));
      const found = await finding;
      if (!found || key !== asked) return;
      const lines = lineUp.members.flatMap((child) => {
        const [rear, front] = found.marbles[child.colour] ?? [];
        return front
          ? [t(rear ? "head-start.both" : "head-start.one", { name: nameOn(child), rear, front })]
          : [];
      });
      fill(offer, h("p", {}, [...lines, chancesText(found)].join(" ")));
    });
  addEventListener("preferences", follow, { signal });
  follow();
  return offer;
}
