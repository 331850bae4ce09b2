// The models of the gifts that answer a poke.

/** @import {Species} from "./features.js" */
/** @import {PropKind} from "./scatter.js" */
import { painted } from "./carving.js";
import { arc, DARK, eye, pirouette, rock, skip, smile, somersault, WHITE } from "./features.js";

const [ORANGE, PINK, CREAM] = [0xff8a2a, 0xffb0b8, 0xfff0c8];
const SPIKE = [1, 0, 0.6, 0.5, 0, 1];

/** @type {Partial<Record<PropKind, Species>>} */
export const GIFT_CREATURES = {
  duck: {
    carve(carving) {
      const down = 0xffe680;
      carving.ball(down, { at: [-4, 12, 0], size: [27, 17, 19], sides: 12 });
      carving.ball(down, { at: [-27, 24, 0], size: [12, 6, 8], turn: [0, 0, -0.8] });
      carving.ball(0xffcf45, { at: [-8, 20, 14], size: [15, 9, 6], turn: [0, 0, -0.25] });
      carving.ball(down, { at: [12, 44, 4], size: 17, sides: 12 });
      carving.ball(ORANGE, { at: [25, 42, 16], size: [11, 4, 9], turn: [0, -0.6, 0] });
      eye(carving, [8, 53, 15], 5);
      eye(carving, [21, 54, 9], 4.6);
    },
    answer: pirouette,
    floats: "water",
  },
  rabbit: {
    carve(carving) {
      const fur = 0xd9c4b0;
      carving.ball(fur, { at: [0, 22, 0], size: [23, 24, 20], sides: 12 });
      carving.ball(WHITE, { at: [0, 20, 10], size: [14, 16, 12] });
      carving.ball(WHITE, { at: [23, 12, -8], size: 9 });
      carving.ball(fur, { at: [0, 58, 4], size: [20, 18, 17], sides: 12 });
      carving.ball(0xf2708a, { at: [0, 62, 21], size: 3.2, sides: 6 });
      smile(carving, [0, 57, 22], 6);
      for (const side of [-1, 1]) {
        const turn = /** @type {[number, number, number]} */ ([-0.3, 0, -side * 0.2]);
        carving.ball(fur, { at: [side * 11, 92, -4], size: [7.5, 24, 5], turn });
        carving.ball(PINK, { at: [side * 11, 93, -1], size: [4, 17, 4], turn });
        carving.ball(WHITE, { at: [side * 13, 5, 17], size: [8, 5, 10] });
        carving.ball(DARK, { at: [side * 8, 68, 16], size: 3.2, sides: 6 });
      }
    },
    answer: skip,
  },
  balloon: {
    carve(carving) {
      carving.turn(painted(0xc98a4e, [11, 0, 15, 22, 17, 22, 17, 27, 12, 27, 0, 20]));
      for (const x of [-13, 13]) carving.peg(DARK, { at: [x, 24, 6], size: [1.2, 56, 1.2], sides: 4 });
      const skin = [13, 74, 30, 96, 50, 126, 57, 152, 53, 178, 40, 198, 22, 210, 0, 214];
      carving.striped([0xff6b8a, CREAM, 0x3fc4c0, CREAM], 12, skin);
    },
    answer: (share) => [40 * arc(share), 2 * Math.PI * share, 0],
    floats: "air",
  },
  hedgehog: {
    carve(carving) {
      carving.ball(0x7a5238, { at: [6, 20, 0], size: [27, 22, 22], sides: 12 });
      for (let quill = 0; quill < 46; quill++)
        carving.group(
          { at: [6, 20, 0], turn: [1.9 * ((quill * 0.618) % 1) - 0.7, 0, 0.5 - quill * 0.045] },
          () =>
            carving.turn(painted(quill % 2 ? 0x8f6040 : 0xb98555, SPIKE), {
              at: [0, 19, 0],
              size: [6, 17, 6],
              sides: 5,
            }),
        );
      carving.ball(0xffd9b0, { at: [-17, 18, 14], size: [17, 15, 15] });
      carving.ball(0xffd9b0, { at: [-29, 17, 22], size: [10, 7, 7], turn: [0, 0.6, 0] });
      carving.ball(DARK, { at: [-37, 20, 28], size: 4, sides: 6 });
      carving.ball(DARK, { at: [-15, 28, 25], size: 3, sides: 6 });
      carving.ball(DARK, { at: [-26, 29, 17], size: 3, sides: 6 });
    },
    answer: somersault,
  },
  whale: {
    carve(carving) {
      const skin = 0x9a8cf0;
      carving.ball(skin, { at: [-14, 18, 0], size: [48, 34, 30], sides: 16 });
      carving.ball(skin, { at: [40, 22, 0], size: [28, 12, 12], turn: [0, 0, 0.7] });
      for (const side of [-1, 1]) {
        carving.ball(skin, { at: [58 + side * 10, 50, 0], size: [14, 7, 6], turn: [0, 0, side * 0.7] });
        carving.ball(0xd6f4ff, { at: [-18 + side * 11, 82, 0], size: [11, 6, 6], turn: [0, 0, side * 0.4] });
        eye(carving, [-26 + side * 15, 40, 19 + side * 2], 7);
      }
      carving.peg(0xd6f4ff, { at: [-18, 48, 0], size: [4, 32, 4] });
      smile(carving, [-26, 30, 31], 14);
    },
    answer: somersault,
    floats: "water",
  },
  cow: {
    carve(carving) {
      for (const x of [-12, 28])
        for (const z of [-10, 12]) carving.peg(WHITE, { at: [x, 0, z], size: [6.5, 30, 6.5] });
      carving.ball(WHITE, { at: [9, 42, 0], size: [36, 23, 22], sides: 14 });
      carving.ball(0x8a5a3c, { at: [22, 48, 11], size: [14, 12, 11] });
      carving.ball(0x8a5a3c, { at: [2, 57, -2], size: [13, 9, 13] });
      carving.ball(WHITE, { at: [-22, 62, 18], size: [19, 21, 17], sides: 12 });
      carving.ball(PINK, { at: [-22, 54, 31], size: [16, 11, 10] });
      carving.ball(0xffc928, { at: [-20, 32, 26], size: 6, sides: 7 });
      for (const side of [-1, 1]) {
        carving.ball(DARK, { at: [-22 + side * 8, 75, 29], size: 3.2, sides: 6 });
        carving.ball(0xc8607a, { at: [-22 + side * 6, 59, 39], size: 2.4, sides: 5 });
        carving.ball(0x8a5a3c, { at: [-22 + side * 23, 70, 16], size: [9, 5, 4] });
        carving.turn(painted(0xf2d090, SPIKE), {
          at: [-22 + side * 10, 78, 14],
          size: [4.5, 17, 4.5],
          turn: [0, 0, -side * 0.4],
        });
      }
    },
    answer: rock,
  },
  dragon: {
    carve(carving) {
      const [scales, wing] = [0xb070e0, 0xff9ad0];
      carving.ball(scales, { at: [0, 32, 0], size: [27, 33, 23], sides: 12 });
      carving.ball(CREAM, { at: [0, 30, 12], size: [17, 23, 14] });
      carving.ball(scales, { at: [34, 12, 6], size: [22, 8, 9], turn: [0, 0, 0.4] });
      carving.turn(painted(wing, SPIKE), { at: [50, 18, 6], size: [9, 17, 5], turn: [0, 0, -0.5] });
      carving.ball(scales, { at: [0, 82, 6], size: [23, 21, 19], sides: 12 });
      carving.ball(0xc792f0, { at: [0, 76, 22], size: [18, 11, 13] });
      smile(carving, [0, 78, 36], 10);
      for (const side of [-1, 1]) {
        eye(carving, [side * 10, 95, 16], 7);
        carving.ball(scales, { at: [side * 18, 6, 16], size: [11, 7, 12] });
        carving.turn(painted(0xffd23e, SPIKE), {
          at: [side * 12, 98, 0],
          size: [5.5, 22, 5.5],
          turn: [0, 0, -side * 0.3],
        });
        for (const lift of [0.2, 0.6, 1])
          carving.ball(wing, {
            at: [side * (18 + 20 * Math.cos(lift)), 48 + 26 * Math.sin(lift), -10],
            size: [21, 9, 3],
            turn: [0, 0, side * lift],
          });
      }
    },
    answer: (share) => [130 * arc(share), 2 * Math.PI * share, 0],
  },
};
