// Who begins: of two children or more, the one who last went swimming. The answer holds for a sitting.

/** @import {Colour} from "../backend/types.js" */
/** @import {Member} from "../device/line-up.js" */
import { isHuman, lineUp, memberOf, playerOn } from "../device/line-up.js";
import { changeSitting, sitting } from "../device/sitting.js";

/** A child is the same on any animal. Anyone with no id is known by her animal. @param {Member} member */
function keyOf(member) {
  return playerOn(member).id || member.colour;
}

export function swimmers() {
  return lineUp.members.filter(({ who }) => who === "person" || who === "guest");
}

/** Nobody, if the question is due: it has not been asked, or a child has come since. */
export function swimmer() {
  const [{ swimmer: key, asked }, all] = [sitting(), swimmers()];
  if (all.length < 2) return all[0] ?? lineUp.members.find(isHuman) ?? lineUp.members[0];
  return all.every((each) => asked.includes(keyOf(each)))
    ? all.find((each) => keyOf(each) === key)
    : undefined;
}

/** @param {Colour} colour */
export function setSwimmer(colour) {
  changeSitting({ swimmer: keyOf(memberOf(colour)), asked: swimmers().map(keyOf) });
}

/** Those who play, in turn order. */
export function players() {
  const seated = lineUp.members.filter(({ who }) => who !== "nobody");
  const index = Math.max(0, seated.indexOf(swimmer() ?? swimmers()[0]));
  return [...seated.slice(index), ...seated.slice(0, index)];
}
