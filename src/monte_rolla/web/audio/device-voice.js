// The device's own voice, for a language with no clips, or where a grown-up prefers it.

/** @import {Manner} from "../backend/types.js" */
/** @import {Progress} from "./voice-queue.js" */
import { preferences } from "../device/preferences.js";
import { script } from "../ui/words.js";
import { onAudibleTap } from "./audible.js";
import { voicesFor } from "./best-voice.js";

/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;

/** Safari can drop a sentence that comes this soon after a cancel. */
const AFTER_CANCEL_MS = 60;
const WAKING_MS = 1000;
const RATE = 0.95;
const LETTER_MS = 1000 / 15;
const LEAST_MS = 500;

let hasSpoken = false;
let wokenAt = -Infinity;
let cancelledAt = -Infinity;

/** iOS drops all speech until one utterance has begun inside a tap, so every tap tries until one has. @param {() => boolean} isNeeded */
export function wakeDeviceVoiceOnTouch(isNeeded) {
  onAudibleTap(["pointerup"], () => {
    const voice = !hasSpoken && isNeeded() && deviceVoice();
    if (!voice) return;
    wokenAt = performance.now();
    speech?.speak(Object.assign(utterance(" ", voice), { volume: 0 }));
  });
  // Asking early makes the browser load its voices.
  speech?.getVoices();
}

/** The best first. */
export function deviceVoices() {
  return voicesFor(speech?.getVoices() ?? [], script.language, navigator.languages);
}

/** The one that a grown-up has chosen for this language. */
export function chosenVoice() {
  const id = preferences.voices[script.language];
  return id ? deviceVoices().find(({ voiceURI }) => voiceURI === id) : undefined;
}

/** @returns {SpeechSynthesisVoice | undefined} */
export function deviceVoice() {
  return chosenVoice() ?? deviceVoices()[0];
}

/** @param {string} text @param {SpeechSynthesisVoice} voice */
function utterance(text, voice, onbegin = () => {}) {
  const onstart = () => {
    hasSpoken = true;
    onbegin();
  };
  return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, onstart });
}

/** Its length is a guess. @param {string} text @param {Manner} manner @param {Progress} progress */
export function utter(text, { pitch, rate }, { onbegin, onend }) {
  const voice = deviceVoice();
  if (!voice) return undefined;
  const words = Object.assign(utterance(text, voice, onbegin), {
    pitch,
    rate: RATE * rate,
    onend,
    onerror: onend,
  });
  const [speak, wait] = [() => speech?.speak(words), cancelledAt + AFTER_CANCEL_MS - performance.now()];
  const timer = wait > 0 ? setTimeout(speak, wait) : void speak();
  const stop = () => {
    clearTimeout(timer);
    // The silent utterance that wakes the voice is left to begin.
    if (!hasSpoken && performance.now() - wokenAt < WAKING_MS) return;
    speech?.cancel();
    cancelledAt = performance.now();
  };
  return { ms: Math.max(LEAST_MS, text.length * LETTER_MS) / rate, stop };
}
