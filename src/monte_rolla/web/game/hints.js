// On request: the best choice and why, and a warning for any capture that helps its victim.

/** @import {MovePreview} from "../backend/types.js" */
/** @import {PlayArea} from "./play-area.js" */
import { backend } from "../backend/backend.js";
import { isRefusal } from "../backend/refusal.js";
import { fill, h } from "../shell/dom.js";
import { icon, iconButton } from "../shell/icons.js";
import { preferences } from "../shell/preferences.js";
import { pressed } from "../shell/errors.js";
import { announce, hush } from "../shell/voice.js";
import { t } from "../shell/words.js";

// The bubble hides the seats, so it goes. The signs on the buttons stay.
const BUBBLE_MS = 8000;

export class Hints {
  #timer = 0;
  bubble = h("div", { class: "notice hint", hidden: true });
  button = iconButton(
    "bulb",
    t("hint"),
    pressed(() => this.#ask()),
  );

  /** @param {PlayArea} area */
  constructor(area) {
    this.area = area;
    this.button.disabled = true;
    this.button.hidden = !preferences.hints;
  }

  follow() {
    this.button.hidden = !preferences.hints;
    this.button.disabled = !this.area.choosing?.view.moves.length;
  }

  clear() {
    clearTimeout(this.#timer);
    this.bubble.hidden = this.button.disabled = true;
    for (const sign of this.area.element.querySelectorAll(".sign.advice")) sign.remove();
  }

  /** Only this button keeps its hand. @param {number} index A move's; or -1, the die. */
  pointAt(index) {
    const advised = this.area.tray.moveButtons[index] ?? this.area.tray.die;
    advised.append(h("span", { class: "sign advice best" }, icon("bulb")));
    return advised;
  }

  async #ask() {
    const { choosing, tray, board, narrator } = this.area;
    if (!choosing) return;
    const { id, seq, moves } = choosing.view;
    const hint = await backend.hint(id, seq).catch((error) => {
      if (!isRefusal(error, "stale")) throw error;
    });
    if (!hint || choosing !== this.area.choosing || choosing.isCounting) return;
    this.clear();
    this.follow();
    const indexOf = (/** @type {MovePreview} */ move) =>
      moves.findIndex((m) => m.origin === move.origin && m.victim === move.victim);
    const advised = this.pointAt(hint.move ? indexOf(hint.move) : -1);
    board.highlight(hint.move ? [indexOf(hint.move)] : []);
    const sentences = [t(`hint.${hint.reason}`, { name: hint.about ? narrator.name(hint.about) : "" })];
    for (const move of hint.helps_victim) {
      const button = tray.moveButtons[indexOf(move)];
      if (button !== advised) button.append(h("span", { class: "sign advice warning" }, icon("warning")));
      if (move.victim) sentences.push(t("hint.helps-victim", { name: narrator.name(move.victim) }));
    }
    const text = [...new Set(sentences)].join(" ");
    fill(this.bubble, icon("bulb"), h("p", {}, text));
    this.bubble.hidden = false;
    this.#timer = setTimeout(() => (this.bubble.hidden = true), BUBBLE_MS);
    hush();
    announce(text);
    advised.focus({ preventScroll: true });
  }
}
