// What is said aloud, and the written account that screen readers follow.

import { byId, h } from "./dom.js";
import { preferences } from "./preferences.js";
import { language } from "./words.js";

const LINES_KEPT = 8;
/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;

/** iOS drops all speech until one utterance has begun inside a tap. */
export function wakeVoiceOnTouch() {
  addEventListener("pointerup", () => speak(" "), { once: true, capture: true });
  addEventListener("preferences", () => preferences.muted && hush());
  // Asking early makes the browser load its voices.
  speech?.getVoices();
}

/** Nothing ever waits for speech, which may be missing or never end. @param {string} text */
export function speak(text) {
  // Other voices send the text, with a child's name in it, to a server.
  const voices = speech
    ?.getVoices()
    .filter((v) => v.localService && v.lang.toLowerCase().startsWith(language));
  const voice = voices?.find((each) => each.default) ?? voices?.[0];
  if (!voice || preferences.muted || document.hidden) return;
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.95 }));
}

export function hush() {
  speech?.cancel();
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
