// What the first screen says. Browsers let nothing sound before a tap, so each tap tries until it has been heard.

import { say } from "../audio/voice.js";
import { lineUp } from "../device/line-up.js";

let hasGreeted = false;

/** Gives the function that greets, if that is still due. @param {HTMLElement} screen @param {boolean} isNight @param {AbortSignal} signal */
export function greetOnTap(screen, isNight, signal) {
  const greet = async (isAskedFor = false) => {
    if (signal.aborted || document.querySelector("dialog[open]") || (hasGreeted && !isAskedFor)) return;
    const key = isNight ? "home.asleep" : lineUp.isNew ? "home.new" : "home.play";
    if (await say("prompt", { key })) hasGreeted = true;
  };
  // A tap on nothing asks what to do. Play and the owl lead to a screen that speaks for itself.
  screen.addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest("a, button:enabled:not(.asleep)");
    if (!control) greet(true);
  });
  greet(isNight);
  return () => greet();
}
