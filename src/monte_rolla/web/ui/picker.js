// A question for a child: it is spoken, and answered by tapping a picture.

/** @import {Child} from "./dom.js" */
/** @import {Line} from "../audio/lines.js" */
import { wordsOf } from "../audio/lines.js";
import { dropLines, say } from "../audio/voice.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { ignoreTaps } from "./double-taps.js";
import { art } from "./icons.js";

/**
 * @template T
 * @typedef {object} Offer
 * @property {string} label
 * @property {boolean} [isWordless] The label is then not shown.
 * @property {Line} [line] Said when it is chosen.
 * @property {Child[]} picture
 * @property {boolean} [isChosen]
 * @property {() => T} choose
 * @property {Child} [note]
 * @property {string} [testId]
 */

/**
 * Resolves once it has closed, with what `choose` gave, if anything was chosen.
 * @template T @param {string} kind @param {Line | string} question A grown-up's is only written. @param {Offer<T>[][]} groups @returns {Promise<T | undefined>}
 */
export function pick(kind, question, ...groups) {
  /** @type {T | undefined} */
  let chosen;
  /** @param {Offer<T>} offer */
  const buttonFor = ({ label, isWordless, line, picture, isChosen, choose, note, testId }) => {
    const onclick = async () => {
      if (dialog.matches(".answered")) return;
      dialog.classList.add("answered");
      for (const other of dialog.querySelectorAll(".offer"))
        other.setAttribute("aria-pressed", String(other === button));
      chosen = choose();
      if (line) say("answer", line);
      else dropLines("answer");
      // It stays a moment, to show the choice and to take the rest of a double tap.
      await ignoreTaps(dialog);
      dialog.close();
    };
    /** @type {HTMLElement} */
    const button = h(
      "button",
      { class: "offer", "data-testid": testId, "aria-pressed": String(Boolean(isChosen)), onclick },
      h("span", { class: "offered" }, ...picture),
      h("bdi", { class: isWordless && "unseen" }, label),
      note,
    );
    return button;
  };
  const rows = groups.map((offers) => h("div", { class: `offers ${kind}` }, ...offers.map(buttonFor)));
  const dialog = openDialog(typeof question === "string" ? question : wordsOf(question), ...rows);
  dialog.classList.add("picker");
  // A question about an animal shows it.
  if (typeof question !== "string" && question.colour)
    dialog.querySelector("h2")?.before(art(`${question.colour}-animal`, "asked-about"));
  ignoreTaps(dialog);
  if (typeof question !== "string") say("answer", question);
  dialog.addEventListener("close", () => dialog.matches(".answered") || dropLines("answer"));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(chosen)));
}
