// What the game says aloud, through one queue, by clips or by the device's voice.
// What becomes of each line is told as a `line` event on the window.

/** @import {Colour} from "../backend/types.js" */
/** @import {Line} from "./lines.js" */
/** @import {Fate, Kind, Progress, Saying} from "./voice-queue.js" */
import { preferences } from "../device/preferences.js";
import { note } from "../ui/screen-reader-log.js";
import { script } from "../ui/words.js";
import { isAudible, onSilence } from "./audible.js";
import { fetchUsualClips, playClip } from "./clips.js";
import { chosenVoice, deviceVoice, utter, wakeDeviceVoiceOnTouch } from "./device-voice.js";
import { clipOf, mannerOf, wordsOf } from "./lines.js";
import { CALL_MS, sound } from "./sound.js";
import { isAwake } from "./synth.js";
import { VoiceQueue } from "./voice-queue.js";

/**
 * @typedef {Line | {call: Colour}} Part A line, or an animal's call.
 * @typedef {{fate: Fate, kind: Kind, lines: Line[]}} LineEvent
 */

/** @type {VoiceQueue<Part>} */
const queue = new VoiceQueue(voice, follow);
/** The voice has begun no line since one that it could not say. */
let hasFailed = false;
/** A reply to the tap that leaves a screen goes on into the next. */
const CARRIED_OVER_MS = 2000;

export function wakeVoiceOnTouch() {
  wakeDeviceVoiceOnTouch(() => Boolean(script) && !usesClips());
  onSilence(() => queue.drop(["rule", "news", "roll", "prompt", "answer", "count"], -Infinity));
}

/** Whether the game has a voice of its own, in this language and browser. */
export function hasClips() {
  return "sample" in script.clips && Boolean(window.AudioContext);
}

export function usesClips() {
  return hasClips() && !chosenVoice();
}

/** Whether a line would be heard now. */
export function isSpeaking() {
  return canSpeak() && !hasFailed;
}

function canSpeak() {
  return isAudible() && (usesClips() ? isAwake() : Boolean(deviceVoice()));
}

/** Resolves with whether it was heard to the end. @param {Kind} kind @param {Part[]} parts */
export function say(kind, ...parts) {
  const lines = parts.flatMap((part) => ("key" in part ? part : []));
  if (lines.length && !isSpeaking()) tell({ fate: "unspoken", kind, lines });
  const sounded = canSpeak() ? parts : parts.filter((part) => "call" in part);
  return queue.add(kind, sounded).then((isHeard) => isHeard && sounded === parts);
}

/** Say it, and write it for screen readers. @param {Kind} kind @param {Line[]} lines */
export function announce(kind, ...lines) {
  note(lines.map(wordsOf).join(" "));
  return say(kind, ...lines);
}

/** Resolves when all that has happened has been told. With no voice to hear, that is at once. */
export function told() {
  return canSpeak() ? queue.told() : Promise.resolve();
}

/** They have been answered, or no longer hold. @param {Kind[]} kinds */
export function dropLines(...kinds) {
  queue.drop(kinds);
}

/** For a new screen, or a new start. */
export function stopSpeaking() {
  queue.drop(["rule", "news", "roll", "prompt", "count"], -Infinity);
  queue.drop(["answer"], CARRIED_OVER_MS);
}

/** For the start of a game. */
export function prepareVoice() {
  if (usesClips() && !preferences.muted) fetchUsualClips();
}

/** @param {Part} part @param {Progress} progress @returns {Saying | undefined} */
function voice(part, progress) {
  if ("call" in part) return call(part.call, progress);
  // A device's voice may send its text away, whatever it claims.
  const byDevice = () =>
    utter(wordsOf(preferences.sayNames ? part : { ...part, name: "" }), mannerOf(part), progress);
  const name = usesClips() && clipOf(part);
  if (!name) return byDevice();
  /** @type {Saying | undefined} */
  let saying = playClip(name, progress, () => (saying = byDevice()) ?? progress.onend());
  return { ms: saying.ms, stop: () => saying?.stop() };
}

/** It reports no beginning, since it is no sign that the voice works. @param {Colour} colour @param {Progress} progress */
function call(colour, { onend }) {
  if (!isAwake() || !isAudible()) return undefined;
  sound.call(colour);
  const timer = setTimeout(onend, CALL_MS);
  return { ms: CALL_MS, stop: () => clearTimeout(timer) };
}

/** @param {Fate} fate @param {Part} part @param {Kind} kind */
function follow(fate, part, kind) {
  // After a failure, `say` has told each line at once.
  if (!("key" in part) || (fate === "unspoken" && hasFailed)) return;
  if (fate === "begun" || fate === "unspoken") hasFailed = fate === "unspoken";
  tell({ fate, kind, lines: [part] });
}

/** @param {LineEvent} detail */
function tell(detail) {
  dispatchEvent(new CustomEvent("line", { detail }));
}
