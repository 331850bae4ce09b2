// The chosen mountain on the first screen. The players' marbles come down its river, and wait in the pond.

/** @import {Colour} from "../backend/types.js" */
/** @import {Stops} from "../board/mountain/portrait.js" */
import { thumbnail } from "../board/thumbnails.js";
import { decorOf } from "../device/gifts.js";
import { fill, h, svg } from "../ui/dom.js";
import { artAt, picture } from "../ui/icons.js";
import { isStill } from "../ui/pace.js";

const [RIDE_MS, APART_MS, SIZE] = [2200, 650, 96];

export class ToyOnShow {
  #marbles = svg("svg", { class: "waiting-marbles", "aria-hidden": "true" });
  /** @type {Stops | undefined} */
  #stops;
  /** @type {Colour[]} */
  #colours = [];
  #shown = "";

  /** @param {HTMLElement} button */
  constructor(button) {
    this.button = button;
  }

  /** @param {string} board @param {Colour[]} colours */
  show(board, colours) {
    const [before, key] = [this.#colours, JSON.stringify([board, decorOf(board)])];
    this.#colours = colours;
    if (key === this.#shown) return String(before) !== String(colours) && this.roll(before);
    [this.#shown, this.#stops, this.button.dataset.board] = [key, undefined, board];
    fill(this.#marbles);
    const onstops = (/** @type {Stops} */ stops) => {
      if (key !== this.#shown) return;
      this.#stops = stops;
      this.roll();
    };
    return fill(
      this.button,
      thumbnail(board, { onstops }),
      this.#marbles,
      h("span", { class: "sign" }, picture("other-mountain")),
    );
  }

  /** @param {Colour[]} resting Those that are in the pond already. */
  roll(resting = []) {
    if (!this.#stops) return;
    const { box, berths, river } = this.#stops;
    const at = (/** @type {number[]} */ [x, y], turn = 0) => `translate(${x}px, ${y}px) rotate(${turn}turn)`;
    let order = 0;
    const marbles = this.#colours.flatMap((colour, seat) =>
      berths.slice(2 * seat, 2 * seat + 2).map((berth) => {
        const marble = artAt(`${colour}-marble`, 0, 0, SIZE);
        marble.style.transform = at(berth);
        const frames = [...river, berth].map((point, step, { length }) => ({
          transform: at(point, (3 * step) / (length - 1)),
          opacity: Math.min(1, step),
        }));
        const timing = { duration: RIDE_MS, easing: "cubic-bezier(0.5, 0, 0.8, 1)" };
        if (!isStill() && !resting.includes(colour))
          marble.animate(frames, { ...timing, delay: APART_MS * order++, fill: "backwards" });
        return marble;
      }),
    );
    this.#marbles.setAttribute("viewBox", box.join(" "));
    fill(this.#marbles, ...marbles);
  }
}
