// Playing a timeline on a board, with its sounds.

/** @import {GameEvent} from "../backend/types.js" */
/** @import {Beat, Timeline} from "./timeline.js" */
/** @import {BoardView} from "./board-view.js" */
import { isStill, paced } from "../ui/pace.js";
import { sound } from "../audio/sound.js";
import { rollBack, timeline } from "./timeline.js";

/** @param {BoardView} board @param {Timeline} timeline @param {(beat: Beat) => void} onbeat @param {AbortSignal} [stop] */
export function perform(board, timeline, onbeat = () => {}, stop) {
  return board.play(
    timeline,
    (beat) => {
      soundOf(beat);
      onbeat(beat);
    },
    stop,
  );
}

/**
 * Show a move: acted out, or with reduced motion only heard, in which case `onstill` shows what it did.
 * @param {BoardView} board @param {GameEvent[]} events
 * @param {{onstart?: () => void, onbeat?: (beat: Beat) => void, onstill?: () => void, isWalked?: boolean, hopMs?: number, stop?: AbortSignal}} how
 */
export async function showMove(board, events, { onstart, onbeat, onstill, isWalked, hopMs, stop }) {
  if (!isStill()) {
    onstart?.();
    return perform(board, timeline(events, board.scene, isWalked, hopMs), onbeat, stop);
  }
  if (events.some(({ kind }) => kind === "fell-in")) sound.splash();
  else sound.hop(0, board.scene.places[events[0].to].kind);
  onstill?.();
}

/** @param {BoardView} board @param {Parameters<typeof rollBack>} positions */
export async function showRollBack(board, ...positions) {
  if (!isStill()) await perform(board, rollBack(...positions));
}

/** @param {Beat} beat */
function soundOf(beat) {
  if (beat.kind === "touch-down") sound.hop(beat.count, beat.on);
  else if (beat.kind === "throw") sound.throw(paced(beat.ms) / 1000);
  else if (beat.kind === "swirl") sound.swirl(paced(beat.ms) / 1000);
  else if (beat.kind === "knock") sound.knock(beat.rider);
  else if (beat.kind === "splash") sound.splash();
  else if (beat.kind === "ride") sound.river(paced(beat.ms) / 1000);
  else if (beat.kind === "plop") sound.plop(beat.order);
  else if (beat.kind === "home") sound.home();
}
