// A question for a child: it is spoken, and answered by tapping a picture.

/** @import {Child} from "./dom.js" */
import { speak, stopSpeaking } from "../audio/speech.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { ignoreTaps } from "./double-taps.js";

/**
 * @template T
 * @typedef {object} Offer
 * @property {string} label
 * @property {boolean} [isWordless] The label is then neither shown nor spoken.
 * @property {Child[]} picture
 * @property {boolean} [isChosen]
 * @property {() => T} choose
 * @property {Child} [note]
 */

/**
 * Resolves once it has closed, with what `choose` gave, if anything was chosen.
 * @template T @param {string} kind @param {string} question @param {Offer<T>[][]} groups @returns {Promise<T | undefined>}
 */
export function pick(kind, question, ...groups) {
  /** @type {T | undefined} */
  let chosen;
  /** @param {Offer<T>} offer */
  const buttonFor = ({ label, isWordless, picture, isChosen, choose, note }) => {
    const onclick = async () => {
      if (dialog.matches(".answered")) return;
      dialog.classList.add("answered");
      for (const other of dialog.querySelectorAll(".offer"))
        other.setAttribute("aria-pressed", String(other === button));
      chosen = choose();
      stopSpeaking();
      if (!isWordless) speak(label);
      // It stays a moment, to show the choice and to take the rest of a double tap.
      await ignoreTaps(dialog);
      dialog.close();
    };
    /** @type {HTMLElement} */
    const button = h(
      "button",
      { class: "offer", "aria-pressed": String(Boolean(isChosen)), onclick },
      h("span", { class: "offered" }, ...picture),
      h("bdi", { class: isWordless && "unseen" }, label),
      note,
    );
    return button;
  };
  const rows = groups.map((offers) => h("div", { class: `offers ${kind}` }, ...offers.map(buttonFor)));
  const dialog = openDialog(question, ...rows);
  dialog.classList.add("picker");
  ignoreTaps(dialog);
  stopSpeaking();
  speak(question);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(chosen)));
}
