// What is said aloud, in the device's own voice.

import { isAudible, onAudibleTap, onSilence } from "./audible.js";
import { bestVoice } from "./best-voice.js";
import { language } from "../ui/words.js";
import { note } from "../ui/screen-reader-log.js";

/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;

/** Safari can drop a sentence that comes this soon after a cancel. */
const AFTER_CANCEL_MS = 60;

let hasSpoken = false;
/** What waits for that moment to pass. @type {SpeechSynthesisUtterance[] | undefined} */
let waiting;
let timer = 0;

/** iOS drops all speech until one utterance has begun inside a tap, so every tap tries until one has. */
export function wakeVoiceOnTouch() {
  const wake = () => {
    const voice = !hasSpoken && chosenVoice();
    if (voice) speech?.speak(Object.assign(utterance(" ", voice), { volume: 0 }));
  };
  onAudibleTap(["pointerup"], wake);
  onSilence(stopSpeaking);
  // Asking early makes the browser load its voices.
  speech?.getVoices();
}

export function chosenVoice() {
  return bestVoice(speech?.getVoices() ?? [], language, navigator.languages);
}

/** @param {string} text @param {SpeechSynthesisVoice} voice */
function utterance(text, voice) {
  const onstart = () => (hasSpoken = true);
  return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.95, onstart });
}

/** Nothing ever waits for speech, which may be missing or never end. @param {string} text */
export function speak(text) {
  const voice = chosenVoice();
  if (!voice || !isAudible()) return;
  if (waiting) waiting.push(utterance(text, voice));
  else speech?.speak(utterance(text, voice));
}

export function stopSpeaking() {
  // The silent utterance that wakes the voice is left to begin.
  const isBusy = waiting || (hasSpoken && (speech?.speaking || speech?.pending));
  if (!isBusy) return;
  speech?.cancel();
  clearTimeout(timer);
  waiting = [];
  timer = setTimeout(() => {
    for (const each of waiting ?? []) speech?.speak(each);
    waiting = undefined;
  }, AFTER_CANCEL_MS);
}

/** Say it, and write it for screen readers. @param {string} text */
export function announce(text) {
  note(text);
  speak(text);
}
