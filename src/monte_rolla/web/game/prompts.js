// What a child is asked, what is done for her, and why a tap on a marble played nothing. It is pure.

/** @import {Colour, View} from "../backend/types.js" */
/** @import {Help} from "../backend/types.js" */

/** @param {View} view */
export function promptFor({ can_roll: canRoll, moves, dice, real_die: realDie }) {
  if (canRoll && moves.length) return "six";
  if (canRoll) return dice.length ? "roll-on" : realDie ? "real-die" : "roll";
  if (new Set(moves.map((move) => move.origin)).size < moves.length) return "victim";
  return moves.length > 1 ? "choose" : "move";
}

/** The help that makes this decision, if any. @param {View} view @param {Help[]} helps */
export function helpDue({ can_roll: canRoll, moves, dice, real_die: realDie, last }, helps) {
  // After an undo, it would at once do again what was taken back.
  if (last?.kind === "undo") return undefined;
  const canWin = moves.some(({ events }) =>
    events.some(({ kind, colour }) => kind === "won" && colour === events[0].colour),
  );
  if (canRoll)
    return dice.length && !realDie && !canWin && helps.includes("roll-on") ? "rolling-on" : undefined;
  return moves.length === 1 && helps.includes("forced") ? "forced" : undefined;
}

/** Undefined for a marble that has several moves. @param {View} view @param {{colour: Colour, space: number}} marble @param {number} sea */
export function refusalFor({ moves, to_move: toMove }, { colour, space }, sea) {
  if (colour !== toMove) return "not-yours";
  if (space === sea) return "home";
  if (!moves.length) return "roll-first";
  return moves.some(({ origin }) => origin === space) ? undefined : "twin";
}
