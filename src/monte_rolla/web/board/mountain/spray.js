// Splashes, ripples and sparks. Each is a function of its age, and goes when that is up.

/** @import {Decals} from "./decals.js" */
/** @import {Position} from "./projection.js" */
import { paced } from "../../ui/pace.js";
import { rgb } from "./carving.js";

const [WHITE, WATER, DEEP, GOLD] = [0xffffff, 0x8fe0ff, 0x62d2ff, 0xffcf33].map(rgb);
const CONFETTI = [0xff5a5f, 0xffcf33, 0x4fd07a, 0xff8fd0, 0xffffff].map(rgb);
/** Turning by this spreads any number of things evenly round a circle. */
const GOLDEN_ANGLE = 2.4;

export class Spray {
  /** @type {{start: number, ms: number, draw: (share: number) => void}[]} */
  #live = [];

  /** @param {Decals} under Beneath the marbles. @param {Decals} over */
  constructor(under, over) {
    this.under = under;
    this.over = over;
  }

  /** @param {Position} at @param {number} start */
  ripple(at, start, radius = 78) {
    this.#add(start, 750, (share) =>
      this.under.draw(
        "ripple",
        at,
        radius * (0.4 + 0.6 * Math.sqrt(share)),
        WHITE,
        1 - share * share,
        0.13 * (1.1 - share),
      ),
    );
  }

  /** @param {Position} at @param {number} start @param {number} strength 1 for a thrown marble. */
  splash(at, start, strength) {
    const foot = /** @type {Position} */ ([at[0], at[1] + 20 * strength, at[2]]);
    this.#add(start, 900, (share) =>
      this.under.draw("dot", at, (60 + 90 * Math.sqrt(share)) * strength, WATER, 0.9 * (1 - share) ** 0.7),
    );
    this.ripple(at, start + paced(160), 70 + 120 * strength);
    this.#add(start, 760, (share) => {
      const risen = Math.sin(Math.PI * Math.min(0.86, share ** 0.55));
      this.under.draw("crown", foot, 250 * strength, DEEP, Math.min(1, 4 * (1 - share)), 0.05 + 0.95 * risen);
    });
    this.#burst(
      at,
      start,
      Math.round(14 * strength),
      230 * strength,
      380 * strength,
      (position, share, index) =>
        (index % 3 ? this.under : this.over).draw(
          "drop",
          position,
          (22 - (index % 3 ? 0 : 9) - (index % 2) * 3) * Math.min(1, 3 * (1 - share)),
          WATER,
        ),
    );
  }

  /** @param {Position} at @param {number} start */
  knock(at, start) {
    this.#add(start, 340, (share) =>
      this.under.draw("spark", at, 125 * Math.sin(Math.PI * share ** 0.6), WHITE, 1, 0.3 * share),
    );
    this.#burst(at, start, 5, 110, 110, (position, share) =>
      this.over.draw("spark", position, 22 * (1 - share), GOLD, 1, 4 * share),
    );
  }

  /** @param {Position} at @param {number} start */
  cheer(at, start) {
    /** @param {Position} position @param {number} share @param {number} index */
    const draw = (position, share, index) =>
      this.over.draw(
        "spark",
        position,
        34 * Math.min(1, 3 * (1 - share)),
        CONFETTI[index % CONFETTI.length],
        1,
        5 * share + index,
      );
    this.#burst(at, start, 22, 240, 420, draw, 1300);
  }

  /** @param {number} now @returns {boolean} Whether any is left. */
  draw(now) {
    this.#live = this.#live.filter(({ start, ms }) => now < start + ms);
    for (const { start, ms, draw } of this.#live) if (now >= start) draw((now - start) / ms);
    return this.#live.length > 0;
  }

  /**
   * Things thrown up and out from a point.
   * @param {Position} at @param {number} start @param {number} count @param {number} reach @param {number} height
   * @param {(position: Position, share: number, index: number) => void} draw
   */
  #burst([x, y, z], start, count, reach, height, draw, ms = 720) {
    for (let index = 0; index < count; index++) {
      const [angle, vigour] = [GOLDEN_ANGLE * index + x, 0.45 + 0.55 * ((index * 0.618) % 1)];
      this.#add(start, ms * (0.6 + 0.4 * vigour), (share) => {
        const out = 24 + reach * (1.35 - vigour) * share;
        const up = 4 * height * vigour * share * (1 - share);
        draw([x + out * Math.cos(angle), y + up, z + out * Math.sin(angle)], share, index);
      });
    }
  }

  /** @param {number} start @param {number} ms @param {(share: number) => void} draw */
  #add(start, ms, draw) {
    if (paced(ms)) this.#live.push({ start, ms: paced(ms), draw });
  }
}
