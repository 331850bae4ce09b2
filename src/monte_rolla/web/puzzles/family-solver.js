// Who is doing puzzles on a family's device. With several children it asks, once a sitting.

/** @import {Solver} from "../ui/family-or-class.js" */
import { children, findChild, syncChildren } from "../device/children.js";
import { keepChildOn, lineUp } from "../device/line-up.js";
import { changeSitting, sitting } from "../device/sitting.js";
import { childName } from "../home/player-looks.js";
import { face } from "../ui/faces.js";
import { picture } from "../ui/icons.js";
import { pick } from "../ui/picker.js";
import { t } from "../ui/words.js";

const VISITORS = ["guest", "grown-up"];
/** What they have solved is known only until the page closes. @type {Set<string>} */
const solvedByVisitors = new Set();

/** @returns {Promise<Solver | undefined>} */
export async function familySolver(isAskedFor = false) {
  // The page's copy of the children may have been cleared, and a new child would hide one who has pearls.
  if (!children.length) await syncChildren();
  for (const { colour, who } of lineUp.members) if (who === "person") keepChildOn(colour);
  const last = sitting().solver ?? "";
  const known = VISITORS.includes(last) ? last : findChild(last)?.id;
  const usual = known ?? (children.length > 1 ? undefined : (children[0]?.id ?? "guest"));
  const chosen = usual && !isAskedFor ? usual : await pickSolver(usual);
  if (!chosen) return undefined;
  if (isAskedFor || !usual) changeSitting({ solver: chosen });
  return VISITORS.includes(chosen) ? visitor(chosen) : child(chosen);
}

/** @param {string | undefined} now */
function pickSolver(now) {
  /** @param {string} id @param {string} label @param {Element} portrait */
  const offer = (id, label, portrait) => ({
    label,
    picture: [portrait],
    isChosen: id === now,
    choose: () => id,
  });
  return pick("players", { key: "pick.face" }, [
    ...children.map((each) => ({
      ...offer(each.id, childName(each), face(each.face)),
      isWordless: !each.name,
    })),
    ...VISITORS.map((who) => offer(who, t(`seat.${who}`), picture(who))),
  ]);
}

/** @param {string} id @returns {Solver} */
function child(id) {
  return {
    child: id,
    portrait: () => face(findChild(id)?.face ?? 0),
    listener: { ids: [id, ...(findChild(id)?.other_ids ?? [])], isKept: true },
    solved: () => findChild(id) ?? { puzzles: [], pearls: 0 },
    noteSolved: syncChildren,
  };
}

/** She keeps nothing, so she could never open the trail stone by stone. @param {string} who @returns {Solver} */
function visitor(who) {
  return {
    portrait: () => picture(who),
    listener: { ids: [who], isKept: false, isGrownUp: who === "grown-up" },
    solved: () => ({ puzzles: [...solvedByVisitors], pearls: solvedByVisitors.size }),
    noteSolved: (id) => solvedByVisitors.add(id),
    isFree: true,
  };
}
