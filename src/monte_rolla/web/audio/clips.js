// The game's own voice: a recorded clip for each line.

/** @import {Progress} from "./voice-queue.js" */
import { fetchClip } from "../backend/fetch-clip.js";
import { script } from "../ui/words.js";
import { playSpeech } from "./synth.js";

/** These must come at once, and the last one when nothing can be fetched. */
const USUAL = /^(roll-|count-(\d|1[0-2])$|shared\.offline)/;

export function fetchUsualClips() {
  for (const name of Object.keys(script.clips)) if (USUAL.test(name)) fetchClip(script.language, name);
}

/** @param {string} name @param {Progress} progress @param {() => void} onmissing */
export function playClip(name, { onbegin, onend }, onmissing) {
  const stopping = new AbortController();
  fetchClip(script.language, name)
    .then((packed) => playSpeech(packed, stopping.signal, onend))
    .then(onbegin, () => stopping.signal.aborted || onmissing());
  return { ms: script.clips[name], stop: () => stopping.abort() };
}
