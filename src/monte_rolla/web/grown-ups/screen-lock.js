// Which screens are a grown-up's, and whether one is at this tab. Showing a child's screen locks them again,
// so it makes no difference how the next one is reached: by a link, by Back or Forward, or by its address.

/** @import {Screen} from "../backend/types.js" */
import { askGrownUp } from "./grown-up-question.js";
import { t } from "../ui/words.js";

const KEY = "monte-rolla-unlocked";
/** @type {Screen[]} */
const FOR_CHILDREN = ["home", "game", "lesson", "puzzles", "puzzle", "build"];

/** For a browser that stores nothing. Others remember it through a reload. */
let isUnlockedHere = false;

/** Whether the screen may be shown, after the question if that is due. @param {Screen} screen */
export async function mayShow(screen) {
  if (isLocked(screen) && !(await askGrownUp(t("grown-up.screen")))) return false;
  setUnlocked(!FOR_CHILDREN.includes(screen));
  return true;
}

/** @param {Screen} screen */
export function isLocked(screen) {
  return !FOR_CHILDREN.includes(screen) && !isUnlocked();
}

/** A grown-up who has just answered the question is on her way to one of her screens. */
export function unlock() {
  setUnlocked(true);
}

export function isUnlocked() {
  try {
    return sessionStorage.getItem(KEY) === "true";
  } catch {
    return isUnlockedHere;
  }
}

/** @param {boolean} isOpen */
function setUnlocked(isOpen) {
  isUnlockedHere = isOpen;
  try {
    sessionStorage.setItem(KEY, String(isOpen));
  } catch {
    // Remembered above.
  }
}
