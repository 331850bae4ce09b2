// A puzzle's dice. Each keeps its place, and leaves a hollow when it is spent.

/** @import {PuzzleGame} from "./puzzle-game.js" */
import { sound } from "../audio/sound.js";
import { dropLines } from "../audio/voice.js";
import { dieFace } from "../game/die-face.js";
import { hand } from "../game/tray.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/words.js";

export class DiceHand {
  /** @param {PuzzleGame} game */
  constructor(game) {
    this.game = game;
    this.buttons = game.hand.map((face, die) => {
      const onclick = () => {
        dropLines("prompt", "answer");
        sound.hop(face, "meadow");
        game.choose(die);
      };
      const props = {
        class: "puzzle-die",
        "data-face": face,
        "aria-label": t("puzzles.die", { face }),
        onclick,
      };
      return h("button", props, dieFace(face), hand());
    });
    const places = this.buttons.map((button) => h("div", {}, button));
    this.element = h("div", { class: "dice-hand", "data-dice": places.length }, ...places);
  }

  follow() {
    const { game } = this;
    this.buttons.forEach((button, die) => {
      button.hidden = game.isSpent(die);
      button.disabled = game.isSpent(die) || game.now.outcome !== "open";
      button.setAttribute("aria-pressed", String(die === game.chosen));
      if (button.hidden) delete button.dataset.testid;
      else button.dataset.testid = "die";
    });
  }
}
