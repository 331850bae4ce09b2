// The tray of pieces and tools. The one that was last tapped is what a tap on the mountain does.

import { sound } from "../audio/sound.js";
import { announce } from "../audio/voice.js";
import { h } from "../ui/dom.js";
import { picture } from "../ui/icons.js";
import { t } from "../ui/words.js";

const PIECES = /** @type {const} */ (["stone", "wave", "double", "meadow"]);
const TOOLS = /** @type {const} */ (["longer", "shorter", "marble", "drop"]);

export class Toolbox {
  /** @type {typeof PIECES[number] | typeof TOOLS[number]} */
  chosen = PIECES[0];
  #buttons;

  /** @param {Element[]} others Buttons that act at once. */
  constructor(...others) {
    this.#buttons = [...PIECES, ...TOOLS].map((tool, index) => {
      const isPiece = index < PIECES.length;
      const onclick = () => {
        this.choose(tool);
        sound.hop(index, "meadow");
        if (!isPiece) announce("answer", { key: `build.${tool}` });
      };
      const label = t(isPiece ? `kind.${tool}` : `build.${tool}`);
      return h(
        "button",
        { class: "tool", "data-tool": tool, "aria-label": label, onclick },
        picture(`tools/${tool}`),
      );
    });
    this.element = h(
      "section",
      { class: "tray toolbox", "aria-label": t("editor.tools") },
      ...this.#buttons,
      ...others,
    );
    this.choose(this.chosen);
  }

  /** @param {Toolbox["chosen"]} tool */
  choose(tool) {
    this.chosen = tool;
    for (const button of this.#buttons)
      button.setAttribute("aria-pressed", String(button.dataset.tool === tool));
  }
}
