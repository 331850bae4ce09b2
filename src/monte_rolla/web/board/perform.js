// Playing a timeline on a board, with its sounds.

/** @import {GameEvent, Scene} from "../backend/types.js" */
/** @import {Beat, Timeline} from "./timeline.js" */
/** @import {BoardView} from "./view.js" */
import { paced } from "../shell/pace.js";
import { sound } from "../shell/sound.js";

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

/** One sound for a move that is shown without motion. @param {GameEvent[]} events @param {Scene} scene */
export function soundOfStill(events, scene) {
  if (events.some(({ kind }) => kind === "fell-in")) sound.splash();
  else sound.hop(0, scene.places[events[0].to].kind);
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
