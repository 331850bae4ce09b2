// The tray shows whose turn it is, and holds what they may tap: the die, and a button for each move.

/** @import {Colour, MovePreview, View} from "../backend/types.js" */
/** @import {BoardView} from "../board/board-view.js" */
/** @import {AnimalGroup} from "./seated-animals.js" */
/** @import {Narrator} from "./narration.js" */
import { moveTint } from "../board/mark-colours.js";
import { tagOf } from "../board/tags.js";
import { fill, h } from "../ui/dom.js";
import { icon, picture } from "../ui/icons.js";
import { paced, pause } from "../ui/pace.js";
import { sound } from "../audio/sound.js";
import { t } from "../ui/words.js";
import { Cube } from "./rolling-die.js";
import { dieFace } from "./die-face.js";
import { movePicture } from "./move-picture.js";

const FACES = [1, 2, 3, 4, 5, 6];

export function hand() {
  return picture("hand", "hand");
}

export class Tray {
  cube = new Cube();
  #again = h("span", { class: "sign" }, icon("again"));
  #who = h("div", { class: "who" });
  #chain = h("div", { class: "chain", "aria-hidden": "true" });
  #moves = h("div", { class: "moves" });

  /**
   * @param {boolean} realDie @param {AnimalGroup} animals @param {BoardView} board
   * @param {{roll: (face?: number) => void, choose: (move: MovePreview) => void}} on
   */
  constructor(realDie, animals, board, on) {
    this.animals = animals;
    this.board = board;
    this.on = on;
    this.die = h(
      "button",
      {
        class: "die",
        "data-testid": "roll",
        "data-flickable": true,
        "aria-label": t("roll"),
        disabled: true,
        onclick: () => on.roll(),
      },
      this.cube.element,
      this.#again,
      hand(),
    );
    this.faces = (realDie ? FACES : []).map((face) => {
      const props = {
        class: "face",
        "aria-label": t("face", { face }),
        disabled: true,
        onclick: () => on.roll(face),
      };
      return h("button", props, dieFace(face));
    });
    const dice = h("div", { class: "dice" }, this.#chain, this.die);
    const faces = realDie && h("div", { class: "faces" }, ...this.faces);
    this.element = h(
      "section",
      { class: "tray", "aria-label": t("tray") },
      this.#who,
      dice,
      this.#moves,
      h("div", { class: "hollows" }),
      faces,
    );
  }

  /** Show a player and their dice, with nothing to tap. @param {View} view @param {Colour} colour @param {number[]} dice */
  rest(view, colour, dice) {
    this.#showTurn(view, colour, dice);
    this.cube.show(dice.at(-1));
  }

  withdraw() {
    for (const button of [this.die, ...this.faces]) button.disabled = true;
    this.#moves.replaceChildren();
  }

  /** The last of the view's dice lands, and lies long enough to be counted. @param {View} view @param {Colour} colour @param {AbortSignal} signal @param {() => void} onland */
  async tumble(view, colour, signal, onland) {
    const face = view.dice[view.dice.length - 1];
    this.#showTurn(view, colour, view.dice);
    const ms = this.cube.land(face);
    sound.dieLands(paced(ms) / 1000);
    await pause(ms, signal);
    this.cube.show(face);
    onland();
    if (face === 6) this.animals.feel([[colour, "cheer"]]);
    await pause(face === 6 ? 600 : 160, signal);
  }

  /** @param {View} view */
  offerRoll(view) {
    // The 6 stays on the die, which offers to be rolled again.
    fill(this.#chain, ...view.dice.slice(0, -1).map(dieFace));
    this.cube.show(view.dice.at(-1));
    this.#again.hidden = !view.dice.length;
    this.die.setAttribute("aria-label", t(view.dice.length ? "roll-on" : "roll"));
    for (const button of view.real_die ? this.faces : [this.die]) button.disabled = false;
  }

  /** @param {MovePreview[]} moves @param {Narrator} narrator @param {"count" | "puzzle"} [hiding] Why the landing is not given away. */
  offerMoves(moves, narrator, hiding) {
    const buttons = moves.map((move, index) => {
      const hidesLanding = !!hiding && moves.filter((other) => other.origin === move.origin).length === 1;
      const [from, at] = [narrator.place("from", move.origin), narrator.place("at", move.origin)];
      const marbleAlone = hiding === "count" ? t("count.from", { from }) : t("puzzles.marble", { at });
      const label = hidesLanding ? marbleAlone : narrator.move(move.events);
      const tag = tagOf(index, moves.length);
      const [light, dim] = [[index], null].map((lit) => () => this.board.highlight(lit));
      const button = h(
        "button",
        {
          class: "move",
          "data-testid": "move",
          "data-origin": move.origin,
          "data-victim": move.victim,
          "aria-label": label,
          onclick: () => this.on.choose(move),
          onpointerenter: light,
          onpointerleave: dim,
          onfocus: light,
          onblur: dim,
        },
        movePicture(move, hidesLanding),
        tag && picture(tag, "tag"),
        hand(),
      );
      button.style.setProperty("--mark", moveTint(index));
      return button;
    });
    this.offerInstead(...buttons);
  }

  /** Put other things where the moves go. @param {HTMLElement[]} elements */
  offerInstead(...elements) {
    this.#moves.replaceChildren(...elements);
  }

  get moveButtons() {
    return [...this.#moves.querySelectorAll("button")];
  }

  /** Keep a keyboard player on the next thing to press, unless they have gone elsewhere. @param {HTMLButtonElement[]} others */
  takeFocus(others = []) {
    const held = document.activeElement;
    if (held && !held.matches("body, h1, :disabled") && !this.element.contains(held)) return;
    [this.die, ...this.moveButtons, ...this.faces, ...others]
      .find((button) => !button.disabled)
      ?.focus({ preventScroll: true });
    // A child who taps cannot see this focus, and must see every move alike.
    if (!document.documentElement.classList.contains("keyboard")) this.board.highlight(null);
  }

  /** @param {View} view @param {Colour} colour @param {number[]} dice */
  #showTurn(view, colour, dice) {
    const seat = view.seats.find((each) => each.colour === colour);
    const level = seat?.computer;
    const key = `${colour} ${level} ${seat?.mine}`;
    if (this.#who.dataset.key !== key) {
      Object.assign(this.#who.dataset, { key, robot: level ?? "" });
      const elsewhere = !level && !seat?.mine && h("span", { class: "sign" }, icon("devices"));
      fill(
        this.#who,
        level && picture(`robot-${level}`, "robot"),
        this.animals.animal(colour, "tray"),
        elsewhere,
      );
    }
    this.element.dataset.colour = colour;
    fill(this.#chain, ...dice.slice(0, -1).map(dieFace));
    this.withdraw();
  }
}
