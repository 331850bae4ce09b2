// No two of a device's mountains get the same name by themselves.

/** @import {SavedBoard} from "../backend/types.js" */
import { catalogue } from "../backend/catalogue.js";

/** The name, with a number if another line has it. @param {Omit<SavedBoard, "id">} board @param {SavedBoard[]} own */
export function freeName({ name, line }, own) {
  let free = name;
  for (let number = 2; own.some((each) => each.name === free && each.line !== line); number++)
    free = `${name.slice(0, catalogue.limits.board_name - ` ${number}`.length)} ${number}`;
  return free;
}
