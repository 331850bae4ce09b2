// The mountain's animals, and the boat. They stir a little, and answer a poke.

/** @import {Material} from "three" */
/** @import {Point} from "../geometry.js" */
/** @import {Species} from "./features.js" */
/** @import {Position} from "./projection.js" */
/** @import {Prop, PropKind} from "./scatter.js" */
import { isStill } from "../../ui/pace.js";
import { Mesh } from "../../vendor/three.js";
import { Carving, painted } from "./carving.js";
import { DARK, eye, pirouette, rock, skip, smile, somersault, WHITE } from "./features.js";
import { GIFT_CREATURES } from "./gift-creatures.js";
import { lift } from "./projection.js";
import { SIZES } from "./scatter.js";

const ANSWER_MS = 900;

/** @type {Partial<Record<PropKind, Species>>} */
export const CREATURES = {
  ...GIFT_CREATURES,
  penguin: {
    carve(carving) {
      carving.ball(0x34406b, { at: [0, 40, 0], size: [22, 36, 19], sides: 12 });
      carving.ball(WHITE, { at: [0, 36, 8], size: [16, 26, 14] });
      carving.ball(0xff8a2a, { at: [0, 59, 19], size: [6, 3.5, 7], sides: 7 });
      for (const side of [-1, 1]) {
        eye(carving, [side * 7.5, 66, 10], 5.5);
        carving.ball(0x34406b, { at: [side * 23, 36, 0], size: [5, 17, 9], turn: [0, 0, side * 0.45] });
        carving.ball(0xff8a2a, { at: [side * 10, 8, 12], size: [9, 3, 10], sides: 7 });
      }
    },
    answer: rock,
  },
  frog: {
    carve(carving) {
      const green = 0x8fdc3c;
      carving.ball(green, { at: [0, 22, 0], size: [24, 21, 20], sides: 12 });
      carving.ball(0xf4fbc4, { at: [0, 17, 9], size: [16, 13, 13], sides: 9 });
      smile(carving, [0, 33, 18], 12);
      for (const side of [-1, 1]) {
        carving.ball(0x6cc632, { at: [side * 23, 12, 2], size: [10, 11, 15], sides: 8 });
        carving.ball(green, { at: [side * 12, 43, 0], size: 10, sides: 8 });
        eye(carving, [side * 12, 46, 4], 7.5);
      }
    },
    answer: somersault,
  },
  sheep: {
    carve(carving) {
      for (const x of [-15, 15])
        for (const z of [-9, 11]) carving.peg(DARK, { at: [x, 0, z], size: [4.5, 22, 4.5], sides: 5 });
      carving.ball(0xfffdf6, { at: [0, 38, 0], size: [30, 22, 22] });
      for (let tuft = 0; tuft < 7; tuft++) {
        const at = /** @type {Position} */ ([
          24 * Math.cos(tuft * 0.9),
          40 + 7 * (tuft % 2),
          14 * Math.sin(tuft * 0.9),
        ]);
        carving.ball(0xfffdf6, { at, size: 14, sides: 7 });
      }
      carving.ball(0xffd2b0, { at: [-22, 46, 22], size: [19, 19, 17] });
      smile(carving, [-22, 49, 39], 7);
      carving.ball(0xfffdf6, { at: [-22, 64, 15], size: [15, 9, 12], sides: 7 });
      for (const side of [-1, 1]) {
        carving.ball(0xf0b48e, {
          at: [-22 + side * 23, 52, 19],
          size: [8, 4, 5],
          sides: 6,
          turn: [0, 0, -side * 0.4],
        });
        carving.ball(DARK, { at: [-22 + side * 8, 57, 33], size: 3.4, sides: 6 });
      }
    },
    answer: skip,
  },
  swan: {
    carve(carving) {
      carving.ball(WHITE, { at: [0, 12, 0], size: [32, 17, 20], sides: 12 });
      for (const z of [-13, 13])
        carving.ball(0xf2f4ff, { at: [-10, 24, z], size: [25, 13, 8], turn: [0, 0, -0.45] });
      const neck = painted(WHITE, [10, 0, 7, 14, 6, 30, 6, 46, 6, 56]);
      carving.turn(neck, { at: [22, 14, 0], warp: ([x, y, z]) => [x + 6 * Math.sin(y / 11), y, z] });
      carving.ball(WHITE, { at: [20, 73, 0], size: [12, 10, 10] });
      carving.ball(0xff8a2a, { at: [34, 70, 0], size: [9, 4, 5], sides: 7, turn: [0, 0, -0.3] });
      carving.ball(DARK, { at: [23, 77, 8], size: 2.6, sides: 6 });
    },
    answer: pirouette,
    floats: "water",
  },
  boat: {
    carve(carving) {
      const hull = [
        ...painted(0xe8533f, [0.6, 0, 0.92, 12, 1, 22]),
        ...painted(WHITE, [1.03, 22, 1.03, 28, 0.88, 28]),
      ];
      carving.turn([...hull, ...painted(0xe9ac68, [0.86, 22, 0, 22])], { size: [56, 1, 26], sides: 18 });
      carving.peg(0xa5673a, { at: [2, 20, 0], size: [3.5, 128, 3.5] });
      for (const [side, colour, tall] of [
        [1, WHITE, 100],
        [-0.75, 0xffd23e, 80],
      ]) {
        const sail = painted(colour, [0.01, 0, 1, 0.02, 0.62, 0.5, 0, 1]);
        carving.turn(sail, {
          at: [2 + 5 * side, 42, 0],
          warp: ([x, y, z]) => [23 * (Math.abs(side) * x + side * Math.hypot(x, z)), tall * y, 5 * z],
        });
      }
      carving.ball(0xe8533f, { at: [11, 146, 0], size: [11, 6, 2], sides: 7 });
    },
    answer: rock,
    floats: "water",
  },
};

export class Creature {
  #pokedAt = -Infinity;

  /** @param {Prop} prop @param {Material} material */
  constructor(prop, material) {
    const carving = new Carving();
    this.prop = prop;
    // It turns about its middle.
    carving.group({ at: [0, -22, 0] }, () => CREATURES[prop.kind]?.carve(carving));
    this.mesh = new Mesh(carving.geometry(), material);
    this.mesh.scale.setScalar(prop.size);
    this.position = lift(prop.at, prop.height);
    this.floats = CREATURES[prop.kind]?.floats;
  }

  /** @param {Point} point */
  covers([x, y]) {
    const { kind, at, size } = this.prop;
    return (
      Math.abs(x - at[0]) < SIZES[kind][0] * size + 12 &&
      y < at[1] + 26 &&
      y > at[1] - SIZES[kind][1] * size - 12
    );
  }

  /** @param {number} now @returns {boolean} False while it is still answering. */
  poke(now) {
    if (now - this.#pokedAt < ANSWER_MS) return false;
    this.#pokedAt = now;
    return true;
  }

  /** @param {number} now @param {number} seconds Of the toy's own clock, which stops when it rests. @returns {boolean} Whether it is answering. */
  pose(now, seconds) {
    const { kind, size, variety } = this.prop;
    const share = (now - this.#pokedAt) / ANSWER_MS;
    const [leap, turn, roll] = (share > 0 && share < 1 && !isStill() && CREATURES[kind]?.answer(share)) || [
      0, 0, 0,
    ];
    const sway = Math.sin(1.6 * seconds + 9 * variety);
    const [x, y, z] = this.position;
    this.mesh.position.set(x, y + 22 * size + leap + (this.floats ? 2 * sway : 0), z);
    this.mesh.rotation.set(
      0,
      turn + (kind === "sheep" ? 0.8 * variety : 0.5 * variety - 0.25),
      roll + (this.floats ? 0.06 : 0.02) * sway,
    );
    return share < 1;
  }
}
