// What is said aloud, and the written account that screen readers follow.

import { isAudible, onAudibleTap, onSilence } from "./audible.js";
import { byId, h } from "./dom.js";
import { bestVoice } from "./voices.js";
import { language } from "./words.js";

const LINES_KEPT = 8;
/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;

/** Safari can drop a sentence that comes this soon after a cancel. */
const AFTER_HUSH_MS = 60;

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
  onSilence(hush);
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

export function hush() {
  // The silent utterance that wakes the voice is left to begin.
  const isBusy = waiting || (hasSpoken && (speech?.speaking || speech?.pending));
  if (!isBusy) return;
  speech?.cancel();
  clearTimeout(timer);
  waiting = [];
  timer = setTimeout(() => {
    for (const each of waiting ?? []) speech?.speak(each);
    waiting = undefined;
  }, AFTER_HUSH_MS);
}

/** Add a line to the account. @param {string} text */
export function note(text) {
  const account = byId("account");
  account.append(h("p", {}, text));
  while (account.childElementCount > LINES_KEPT) account.firstElementChild?.remove();
}

/** @param {string} text */
export function announce(text) {
  note(text);
  speak(text);
}

export function clearAccount() {
  byId("account").replaceChildren();
}
