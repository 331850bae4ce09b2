// Children who come from a file or a hand-over take free animals, so that the first screen shows them.

/** @import {Member} from "./line-up.js" */
/** @import {ChildView} from "../backend/types.js" */
import { changeMembers, lineUp, lineUpFrom, memberWith, playerOn, readLineUp, remember } from "./line-up.js";

/** @param {ChildView[]} arrivals */
export function seatArrivals(arrivals) {
  readLineUp();
  for (const member of lineUp.members) {
    const { id } = playerOn(member);
    // Two entries may have turned out to be one child.
    if (id && memberWith(id)?.colour !== member.colour) changeMembers({ [member.colour]: { who: "nobody" } });
  }
  for (const { id } of arrivals) {
    const free = lineUp.members.find(isUnclaimed) ?? lineUp.members.find(({ who }) => who === "nobody");
    if (free && !memberWith(id)) changeMembers({ [free.colour]: { who: "person", child: id } });
  }
}

/** A child's seat where nobody has played or chosen a face. @param {Member} member @param {number} index */
function isUnclaimed(member, index) {
  return member.who === "person" && !playerOn(member).id && member.face === index;
}

/**
 * Take a backup's line-up for this device's own.
 * @param {unknown} saved @param {ChildView[]} arrivals A child of release 1.1.0 is known by her face, which is her animal's number.
 */
export function takeLineUp(saved, arrivals) {
  if (!saved) return;
  const theirs = lineUpFrom(Object(saved));
  for (const member of theirs.members)
    if (member.who === "person" && !member.child)
      member.child = arrivals.find(({ face }) => face === member.face)?.id ?? "";
  remember(theirs);
  seatArrivals(arrivals);
}
