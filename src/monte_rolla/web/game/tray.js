// The tray shows whose turn it is, and holds what they may tap: the die, and a button for each move.

/** @import {Colour, MovePreview, View} from "../backend/types.js" */
/** @import {Narrator} from "./narration.js" */
import { fill, h, svg } from "../shell/dom.js";
import { art, badge, icon, picture } from "../shell/icons.js";
import { paced, pause } from "../shell/pace.js";
import { sound } from "../shell/sound.js";
import { t } from "../shell/words.js";
import { dieFace } from "./dice.js";
import { outcomePicture } from "./outcome.js";

const FACES = [1, 2, 3, 4, 5, 6];
const TUMBLE = [
  { transform: "translate(-30%, -70%) rotate(-430deg) scale(1.1)" },
  { transform: "translate(-8%, 0) rotate(-190deg)", offset: 0.4 },
  { transform: "translate(2%, -24%) rotate(-70deg)", offset: 0.62 },
  { transform: "rotate(10deg)", offset: 0.85 },
  { transform: "none" },
];
const TUMBLE_FACE_MS = [80, 90, 110, 140];

export function hand() {
  return picture("hand", "hand");
}

export class Tray {
  caption = h("p", { class: "caption", "aria-hidden": "true" });
  #who = h("div", { class: "who" });
  #chain = h("div", { class: "chain" });
  #moves = h("div", { class: "moves" });

  /**
   * @param {boolean} realDie
   * @param {{roll: (face?: number) => void, choose: (move: MovePreview) => void, point: (index: number | null) => void}} on
   */
  constructor(realDie, on) {
    this.on = on;
    this.die = h("button", { class: "die", "data-testid": "roll", disabled: true, onclick: () => on.roll() });
    this.die.setAttribute("aria-label", t("roll"));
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
      this.caption,
      faces,
    );
  }

  /** Show a player and their dice, with nothing to tap. @param {View} view @param {Colour} colour @param {number[]} dice */
  rest(view, colour, dice) {
    const seat = view.seats.find((each) => each.colour === colour);
    const level = seat?.computer;
    const key = `${colour} ${level} ${seat?.mine}`;
    if (this.#who.dataset.key !== key) {
      this.#who.dataset.key = key;
      const elsewhere = !level && !seat?.mine && h("span", { class: "sign" }, icon("devices"));
      fill(
        this.#who,
        art(`${colour}-animal`, "animal"),
        level && picture(`robot-${level}`, "robot"),
        elsewhere,
      );
    }
    this.element.dataset.colour = colour;
    fill(this.#chain, ...dice.slice(0, -1).map(dieFace));
    fill(this.die, dice.length ? dieFace(dice[dice.length - 1]) : picture("die"));
    this.withdraw();
  }

  withdraw() {
    for (const button of [this.die, ...this.faces]) button.disabled = true;
    this.#moves.replaceChildren();
  }

  /** The last of the dice tumbles, and lies long enough to be counted. @param {number[]} dice @param {AbortSignal} signal */
  async tumble(dice, signal) {
    const last = dice[dice.length - 1];
    const rolling = h("span", { class: "rolling" });
    fill(this.die, rolling);
    sound.rattle();
    rolling.animate(TUMBLE, { duration: paced(680), easing: "ease-out" });
    for (const [index, ms] of TUMBLE_FACE_MS.entries()) {
      fill(rolling, dieFace(FACES[(last + 2 * index + 1) % 6]));
      await pause(ms, signal);
    }
    fill(rolling, dieFace(last));
    await pause(last === 6 ? 800 : 380, signal);
  }

  /** @param {View} view */
  offerRoll(view) {
    fill(this.#chain, ...view.dice.map(dieFace));
    const plus = view.dice.length > 0 && h("span", { class: "sign" }, icon("plus"));
    fill(this.die, picture("die"), plus, hand());
    this.die.setAttribute("aria-label", t(plus ? "roll-on" : "roll"));
    for (const button of view.real_die ? this.faces : [this.die]) button.disabled = false;
  }

  /** @param {MovePreview[]} moves @param {Narrator} narrator @param {boolean} isCounted Then the landing is not given away. */
  offerMoves(moves, narrator, isCounted) {
    const buttons = moves.map((move, index) => {
      const hidesLanding = isCounted && moves.filter((other) => other.origin === move.origin).length === 1;
      const label = hidesLanding
        ? t("count.from", { from: narrator.place("from", move.origin) })
        : narrator.move(move.events);
      const point = (/** @type {number | null} */ at) => () => this.on.point(at);
      return h(
        "button",
        {
          class: `move move-${index}`,
          "data-testid": "move",
          "aria-label": label,
          onclick: () => this.on.choose(move),
          onpointerenter: point(index),
          onpointerleave: point(null),
        },
        hidesLanding
          ? art(`${move.events[0].colour}-marble`)
          : outcomePicture(move.events, narrator.board.scene),
        svg("svg", { class: "tag", viewBox: "-33 -33 66 66", "aria-hidden": "true" }, badge(index, [0, 0])),
        hand(),
      );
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

  /** Keep a keyboard player on the next thing to press, unless they have gone elsewhere. */
  takeFocus() {
    const held = document.activeElement;
    if (held && !held.matches("body, h1, :disabled") && !this.element.contains(held)) return;
    [this.die, ...this.moveButtons, ...this.faces]
      .find((button) => !button.disabled)
      ?.focus({ preventScroll: true });
  }
}
