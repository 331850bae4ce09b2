// Every failure is shown here, in the page's language, with a way to try again where that may help.

import { backend } from "../backend/backend.js";
import { isRefusal, mayPass, Refusal, STORAGE } from "../backend/refusal.js";
import { byId, fill, h } from "./dom.js";
import { iconButton, wordButton } from "./icons.js";
import { hasWords, language, t } from "./words.js";

/** The work that has failed since the last error was cleared. @type {Set<() => unknown>} */
const failed = new Set();

/**
 * Do some work, and if it fails, say so.
 * @param {() => unknown} work @param {() => unknown} again @returns {Promise<void>}
 */
export async function attempt(work, again = () => attempt(work)) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal) && !isAbort(error)) reportError(error);
    showError(error, again);
  }
}

/** A button's handler: an attempt, which ignores presses while it is at work. @param {() => unknown} work */
export function pressed(work) {
  let isBusy = false;
  const press = async () => {
    if (isBusy) return;
    isBusy = true;
    // Its last failure is being put right now.
    if (failed.delete(press) && !failed.size) clearErrors();
    await attempt(work, press);
    isBusy = false;
  };
  return press;
}

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal) || !hasWords(`error.${error.code}`)) return t("error.unknown");
  const { code, details, line, message } = error;
  const exact = `error.${code}.${details.fault}`;
  // The server's own words are English, and name the very space or colour at fault.
  const own = language === "en" && (line || code === "too-many-turns" || code === "game-too-long");
  const cause = hasWords(exact)
    ? `${t(`error.${code}.short`)} ${t(exact, details)}`
    : own
      ? message.replace(/[^.?]$/, "$&.")
      : t(`error.${code}`);
  return line ? t("error.line", { line, cause }) : cause.replace(/^./, (letter) => letter.toUpperCase());
}

/** @param {unknown} error @param {() => unknown} [again] */
export function showError(error, again) {
  if (isAbort(error)) return;
  if (again && mayPass(error)) failed.add(again);
  const tryAgain = () => {
    const works = [...failed];
    clearErrors();
    for (const work of works) work();
  };
  const note = h(
    "div",
    { class: "error" },
    h("p", {}, explain(error)),
    failed.size > 0 && wordButton("again", t("try-again"), tryAgain),
    unsavedButton(error, tryAgain),
    iconButton("close", t("close"), clearErrors),
  );
  // Nothing outside an open dialog can be reached.
  fill([...document.querySelectorAll("dialog[open] [role=alert]")].pop() ?? byId("errors"), note);
  note.scrollIntoView({ block: "nearest" });
  return note;
}

/** The way on, where the static site cannot store. @param {unknown} error @param {() => void} goOn */
export function unsavedButton(error, goOn) {
  const choose = () => backend.site?.stopSaving().then(goOn);
  return (
    isRefusal(error, ...STORAGE) &&
    wordButton("play", t("storage.go-on"), choose, { class: "button primary" })
  );
}

export function clearErrors() {
  failed.clear();
  for (const note of document.querySelectorAll(".error")) note.remove();
}

/** Leaving a screen ends its work in this way, which is no failure. @param {unknown} error */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
