// How whoever sits on an animal is shown and called.

/** @import {ChildView} from "../backend/types.js" */
/** @import {Member} from "../device/line-up.js" */
import { memberWith, playerOn } from "../device/line-up.js";
import { face } from "../ui/faces.js";
import { picture } from "../ui/icons.js";
import { t } from "../ui/words.js";

/** @param {Member} member */
export function portraitOf(member, className = "") {
  if (member.who === "person") return face(playerOn(member).face, className);
  return picture(member.who === "computer" ? `robot-${member.level}` : member.who, className);
}

/** Her name, or else her animal's. @param {Member} member */
export function nameOn(member) {
  return playerOn(member).name || t(`animal.${member.colour}`);
}

/** For a child who may be on no animal. @param {ChildView} child */
export function childName(child) {
  const member = child.id && memberWith(child.id);
  return child.name || (member ? nameOn(member) : t("child.face", { number: child.face + 1 }));
}

/** @param {Pick<ChildView, "shells" | "medals" | "pearls">} prizes */
export function prizesInWords({ shells, medals, pearls }) {
  const won = t("home.won", { shells, medals: medals.length });
  return pearls ? `${won} ${t("puzzles.pearls", { pearls })}` : won;
}
