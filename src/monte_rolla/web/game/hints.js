// On request: the best choice and why, and a warning for any capture that helps its victim.

/** @import {Colour, Option} from "../types.js" */
/** @import {Table} from "./table.js" */
import { api, isRefusal } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { icon, iconButton, picture } from "../shell/icons.js";
import { preferences } from "../shell/preferences.js";
import { oneAtATime } from "../shell/taps.js";
import { announce, hush } from "../shell/voice.js";
import { t } from "../shell/words.js";
import { outcomePicture } from "./outcome.js";

/**
 * @typedef {object} Hint
 * @property {Option | null} move Null means: roll.
 * @property {string} reason
 * @property {Colour | null} about
 * @property {Option[]} helps_victim
 */

// The bubble hides part of the board, so it goes. The signs on the buttons stay.
const BUBBLE_MS = 8000;

export class Hints {
  #timer = 0;
  bubble = h("div", { class: "notice hint", hidden: true });
  button = iconButton(
    "bulb",
    t("hint"),
    oneAtATime(() => this.#ask()),
  );

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.button.disabled = true;
    this.button.hidden = !preferences.hints;
  }

  follow() {
    this.button.hidden = !preferences.hints;
    this.button.disabled = !this.table.choosing?.view.moves.length;
  }

  clear() {
    clearTimeout(this.#timer);
    this.bubble.hidden = this.button.disabled = true;
    for (const sign of this.table.element.querySelectorAll(".sign.advice")) sign.remove();
  }

  async #ask() {
    const { choosing, tray, board, teller } = this.table;
    if (!choosing) return;
    const { id, seq, moves } = choosing.view;
    /** @type {Hint | null} */
    const hint = await api(`/games/${id}/hint?seq=${seq}`).catch((error) => {
      if (!isRefusal(error, "stale")) throw error;
    });
    if (!hint || choosing !== this.table.choosing || choosing.isCounting) return;
    this.clear();
    this.follow();
    const indexOf = (/** @type {Option} */ move) =>
      moves.findIndex((m) => m.origin === move.origin && m.victim === move.victim);
    const advised = hint.move ? tray.moveButtons[indexOf(hint.move)] : tray.die;
    advised.append(h("span", { class: "sign advice best" }, icon("bulb")));
    board.marks.single(hint.move ? indexOf(hint.move) : -1);
    const sentences = [t(`hint.${hint.reason}`, { name: hint.about ? teller.name(hint.about) : "" })];
    for (const move of hint.helps_victim) {
      const button = tray.moveButtons[indexOf(move)];
      if (button !== advised) button.append(h("span", { class: "sign advice warning" }, icon("warning")));
      if (move.victim) sentences.push(t("hint.helps-victim", { name: teller.name(move.victim) }));
    }
    const text = [...new Set(sentences)].join(" ");
    fill(
      this.bubble,
      icon("bulb"),
      hint.move ? outcomePicture(hint.move.events, board) : picture("die"),
      h("p", {}, text),
    );
    this.bubble.hidden = false;
    this.#timer = setTimeout(() => (this.bubble.hidden = true), BUBBLE_MS);
    hush();
    announce(text);
    advised.focus({ preventScroll: true });
  }
}
