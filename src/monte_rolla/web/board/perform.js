// Playing a timeline on a board, with its sounds.

/** @import {Beat, Timeline} from "./timeline.js" */
/** @import {BoardView} from "./view.js" */
import { paced } from "../shell/pace.js";
import { sound } from "../shell/sound.js";

/** @param {BoardView} board @param {Timeline} timeline @param {() => void} onlanded */
export function perform(board, timeline, onlanded = () => {}) {
  return board.play(timeline, (beat) => (beat.kind === "landed" ? onlanded() : soundOf(beat)));
}

/** @param {Beat} beat */
function soundOf(beat) {
  if (beat.kind === "touch-down") sound.hop(beat.count);
  else if (beat.kind === "throw" || beat.kind === "knock") sound.knock();
  else if (beat.kind === "splash") sound.splash();
  else if (beat.kind === "ride") sound.river(paced(beat.ms) / 1000);
  else if (beat.kind === "plop") sound.plop(beat.order);
  else if (beat.kind === "home") sound.home();
}
