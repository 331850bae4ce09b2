// The models of the gifts that stand still.

/** @import {Carving, Warp} from "./carving.js" */
/** @import {PropKind} from "./scatter.js" */
import { painted } from "./carving.js";
import { COS, SIN } from "./projection.js";

const [WHITE, CREAM, RED, WOOD, GOLD, DOOR] = [0xffffff, 0xfff3d8, 0xe8533f, 0xa5673a, 0xffc928, 0x5a3a5e];

/** @param {Carving} carving @param {number} x @param {number} y @param {number} z */
function pennant(carving, x, y, z) {
  carving.peg(WOOD, { at: [x, y, z], size: [2, 26, 2] });
  carving.turn(painted(GOLD, [0, 0, 8, 1, 0, 22]), {
    at: [x, y + 19, z],
    size: [1, 1, 0.3],
    turn: [0, 0, -Math.PI / 2],
  });
}

/** @type {Partial<Record<PropKind, (carving: Carving) => void>>} */
export const GIFT_PROPS = {
  toadstools(carving) {
    for (const [x, z, size, lean] of [
      [-10, -4, 1, 0.08],
      [24, 14, 0.58, -0.25],
    ])
      carving.group({ at: [x, 0, z], size, turn: [-0.25, 0, lean] }, () => {
        carving.turn(painted(CREAM, [12, 0, 12, 10, 8, 40]));
        carving.turn(painted(RED, [8, 38, 30, 37, 31, 43, 25, 56, 13, 65, 0, 67]), { sides: 16 });
        for (let spot = 0; spot < 9; spot++) {
          const [radius, height] = spot < 6 ? [25, 50] : [11, 63];
          const angle = spot < 6 ? spot * 1.05 + 0.3 : spot * 2.1 + 1;
          carving.ball(WHITE, {
            at: [radius * Math.cos(angle), height, radius * Math.sin(angle)],
            size: [5, 4, 5],
            sides: 7,
          });
        }
      });
  },

  windmill(carving) {
    carving.turn(painted(CREAM, [34, 0, 32, 10, 22, 112]), { sides: 14 });
    carving.turn(painted(RED, [28, 108, 24, 128, 12, 146, 0, 152]), { sides: 14 });
    carving.ball(DOOR, { at: [0, 10, 30], size: [10, 22, 5] });
    carving.group({ at: [0, 136, 30], turn: [-0.6, 0, 0.7] }, () => {
      for (let sail = 0; sail < 4; sail++)
        carving.group({ turn: [0, 0, (sail * Math.PI) / 2] }, () => {
          carving.block(WOOD, { at: [0, 34, 2], size: [3, 34, 3] });
          carving.block(0x69c3ee, { at: [11, 43, 0], size: [11, 24, 2] });
        });
      carving.ball(GOLD, { at: [0, 0, 5], size: 8 });
    });
  },

  tent(carving) {
    carving.striped([RED, WHITE], 14, [50, 0, 47, 52]);
    carving.striped([WHITE, RED], 14, [57, 44, 56, 56, 30, 84, 10, 116, 0, 134]);
    carving.ball(DOOR, { at: [0, 2, 47], size: [15, 34, 6] });
    pennant(carving, 0, 128, 0);
  },

  castle(carving) {
    const stone = 0xf4e3f2;
    /** @param {number} x @param {number} z @param {number} radius @param {number} height */
    const tower = (x, z, radius, height) => {
      carving.peg(stone, { at: [x, 0, z], size: [radius, height, radius], sides: 12 });
      carving.turn(painted(0x8a63d2, [radius + 5, 0, radius * 0.4, 26, 0, 46]), {
        at: [x, height - 4, z],
        sides: 12,
      });
      carving.ball(DOOR, { at: [x, height - 28, z + radius - 1], size: [4.5, 9, 3], sides: 7 });
    };
    tower(0, -12, 22, 116);
    pennant(carving, 0, 152, -12);
    carving.block(stone, { at: [0, 27, 14], size: [42, 27, 16] });
    for (const x of [-18, 0, 18]) carving.block(stone, { at: [x, 59, 25], size: [5.5, 6, 5] });
    for (const x of [-46, 46]) tower(x, 18, 16, 78);
    carving.ball(WOOD, { at: [0, 4, 29], size: [14, 32, 4] });
  },

  rainbow(carving) {
    [0xff6b6b, 0xffa94d, 0xffe066, 0x69db7c, 0x5bb8f5, 0xa585f0].forEach((colour, band) => {
      /** It leans back, so that the camera sees it round. @type {Warp} */
      const warp = ([x, along, z]) => {
        const [radius, angle] = [182 - 15 * band + x, (Math.PI * along) / 24];
        const up = radius * Math.sin(angle);
        return [radius * Math.cos(angle), up * COS + z * SIN, z * COS - up * SIN];
      };
      const rings = Array.from({ length: 25 }, (_, along) => [9.5, along]).flat();
      carving.turn(painted(colour, rings), { sides: 6, warp });
    });
    for (const side of [-1, 1])
      for (const [x, y, size] of [
        [-44, 0, 26],
        [0, 14, 36],
        [44, 0, 27],
      ])
        carving.ball(WHITE, { at: [side * 146 + x, y + 20, 26], size, sides: 12 });
  },
};
