// Telling the user what went wrong, in the page's language.

import { Refusal } from "./api.js";
import { byId, fill, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { hasWords, language, t } from "./words.js";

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

/** @param {unknown} error */
export function showTrouble(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const note = h("p", { class: "trouble" }, explain(error), iconButton("close", t("close"), clearTrouble));
  // Nothing outside an open dialog can be reached.
  fill([...document.querySelectorAll("dialog[open] [role=alert]")].pop() ?? byId("trouble"), note);
}

export function clearTrouble() {
  for (const note of document.querySelectorAll(".trouble")) note.remove();
}
