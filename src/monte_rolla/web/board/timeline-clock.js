// Keeping a timeline's time.

/** @import {Beat, Timeline} from "./timeline.js" */
import { paced, sleep } from "../ui/pace.js";

/**
 * @param {Timeline} timeline @param {AbortSignal} signal
 * @param {(beat: Beat, due: number) => void} onbeat `due` is when it should have come, by the page's clock.
 * @param {AbortSignal} [stop] Ends it early, which is no failure.
 */
export async function playBeats({ beats, ms }, signal, onbeat, stop) {
  const start = performance.now();
  const until = async (/** @type {number} */ at) => {
    await sleep(start + paced(at) - performance.now());
    signal.throwIfAborted();
  };
  for (const beat of beats) {
    if (beat.at) await until(beat.at);
    if (stop?.aborted) return;
    onbeat(beat, start + paced(beat.at));
  }
  await until(ms);
}
