// The help that a grown-up can give one child.

/** @import {Help, Member} from "../device/family.js" */
import { choice } from "../ui/choices.js";
import { HELPS, remember } from "../device/family.js";
import { t } from "../ui/words.js";

/** A head start is no use to a game that has begun. */
export const HELPS_IN_PLAY = HELPS.filter((help) => help !== "head-start");

/** @param {Pick<Member, "helps">} member @param {readonly Help[]} helps @param {() => unknown} keep */
export function helpChoices(member, helps, keep = remember) {
  return helps.map((help) => {
    const onchange = (/** @type {boolean} */ isOn) => {
      member.helps = HELPS.filter((each) => (each === help ? isOn : member.helps.includes(each)));
      keep();
    };
    return choice({ checked: member.helps.includes(help), onchange }, t(`help.${help}`));
  });
}
