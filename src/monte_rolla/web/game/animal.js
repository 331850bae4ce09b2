// A player's animal, alive. Its artwork names its eyes, mouth and limbs, and `animals.css` moves them by mood.

/** @import {Colour} from "../backend/types.js" */
/** @import {Pixel} from "../board/board-view.js" */
import { catalogue } from "../backend/catalogue.js";
import { pictureAddress } from "../backend/page-addresses.js";
import { h, parseSvg, svg } from "../ui/dom.js";

/** @typedef {"cheer" | "gasp" | "shake" | "shrug" | "laugh" | "sleep" | "calm"} Mood */

const GAZE = 2.6;
const DROPS = 8;
/** The top of each head, in its artwork. */
const HEADS = {
  red: "translate(0 -32)",
  blue: "translate(17 -27) rotate(14) scale(0.92)",
  green: "translate(0 -41)",
  yellow: "translate(0 -31)",
};

/** A picture of its own, since a browser moves a whole picture without drawing it again. */
function spray() {
  const drops = Array.from({ length: DROPS }, (_, index) =>
    svg("path", {
      d: "M0 -28Q7 -40 0 -41Q-7 -40 0 -28Z",
      transform: `rotate(${25 + (360 * index) / DROPS}) translate(0 ${index % 2 ? -30 : -18})`,
    }),
  );
  return svg("svg", { class: "spray", viewBox: "-50 -50 100 100" }, ...drops);
}

export class Animal {
  #middle = [0, 0];
  #hat = svg("image", { class: "hat", x: -42, y: -62, width: 84, height: 84 });

  /** @param {Colour} colour @param {Mood} mood */
  constructor(colour, mood = "calm") {
    const picture = parseSvg(catalogue.animals[colour]);
    for (const eye of picture.querySelectorAll(".eye"))
      eye.after(svg("path", { class: "shut", d: "M-6 2Q0 -7 6 2" }));
    picture
      .querySelector(".mouth")
      ?.after(
        svg("ellipse", { class: "gape", cy: 3, rx: 4.6, ry: 5.8 }),
        svg(
          "g",
          { class: "grin" },
          svg("path", { d: "M-8 -2Q0 0 8 -2Q8 10 0 10Q-8 10 -8 -2Z" }),
          svg("ellipse", { cy: 7, rx: 4.4, ry: 2.6 }),
        ),
      );
    this.#hat.setAttribute("transform", HEADS[colour]);
    this.colour = colour;
    this.element = h(
      "span",
      { class: "animal alive", "aria-hidden": "true", "data-mood": mood },
      picture,
      spray(),
    );
  }

  /** @param {string | undefined} hat */
  wear(hat) {
    this.element.classList.toggle("hatted", Boolean(hat));
    if (!hat) this.#hat.remove();
    else if (this.#hat.dataset.hat !== hat || !this.#hat.parentNode) {
      this.#hat.dataset.hat = hat;
      this.#hat.setAttribute("href", pictureAddress(`hats/${hat}`));
      this.element.firstElementChild?.append(this.#hat);
    }
    return this;
  }

  /** @param {Mood} mood */
  feel(mood) {
    this.element.dataset.mood = mood;
  }

  /** Find where it stands. Once for a move is enough, and spares each look a layout. */
  measure() {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    this.#middle = [x + width / 2, y + height / 2];
  }

  /** @param {Pixel | null} pixel Null for the child. */
  lookAt(pixel) {
    const angle = pixel ? Math.atan2(pixel[1] - this.#middle[1], pixel[0] - this.#middle[0]) : 0;
    const reach = pixel ? GAZE : 0;
    this.element.style.setProperty("--gaze", `${reach * Math.cos(angle)}px, ${reach * Math.sin(angle)}px`);
  }
}
