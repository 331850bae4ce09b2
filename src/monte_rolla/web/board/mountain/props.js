// The scenery's models. Each stands on the origin, and fits the room that `scatter.js` gives it.

/** @import {Carving, Ring, Warp} from "./carving.js" */
/** @import {Palette} from "./looks.js" */
/** @import {Prop, PropKind} from "./scatter.js" */
import { blend, lobed, painted } from "./carving.js";
import { GIFT_PROPS } from "./gift-props.js";

const BARK = 0xa5673a;
const SNOW = 0xffffff;
const RED = 0xe8533f;
const ICE = 0xa9dcf7;

/** @template T @param {T[]} choices @param {number} variety */
const pick = (choices, variety) => choices[Math.floor(variety * 97) % choices.length];

/** @type {Partial<Record<PropKind, (carving: Carving, prop: Prop, palette: Palette) => void>>} */
export const PROPS = {
  ...GIFT_PROPS,

  peak(carving, { variety }, { rock: stone, cap }) {
    /** @param {number} hem The first rings of the snow run down in drips. @returns {Warp} */
    const rugged = (hem) => (point, angle, ring) => {
      const drip = ring < hem ? 15 * Math.sin(7 * angle + 9 * variety) + 7 * Math.sin(3 * angle) : 0;
      const bulge = (1 + 0.05 * Math.sin(5 * angle + 20 * variety)) * (1 + drip / 150);
      return [point[0] * bulge + point[1] * 0.07 * (variety - 0.4), point[1] - drip, 0.58 * point[2] * bulge];
    };
    /** @type {Ring[]} */
    const rock = [
      [138, -4, blend(stone, 0x3a3560, 0.25)],
      [122, 36, blend(stone, 0x3a3560, 0.1)],
      [84, 118, stone],
      [40, 205, stone],
    ];
    carving.turn(rock, { sides: 30, warp: rugged(0) });
    carving.turn(painted(cap, [156, -2, 146, 7, 128, 16]), { sides: 30, warp: rugged(0) });
    const snow = painted(cap, [76, 126, 83, 128, 83, 138, 54, 192, 30, 234, 16, 249, 0, 254]);
    carving.turn(snow, { sides: 56, warp: rugged(3) });
  },

  fir(carving, { variety, fromTop }, { snowline }) {
    const green = pick([0x1f9a6c, 0x2aab72, 0x18876a], variety);
    carving.peg(BARK, { size: [8, 30, 8] });
    for (const [radius, from, to] of [
      [39, 22, 92],
      [31, 62, 128],
      [22, 102, 168],
    ]) {
      const tip = fromTop < snowline || snowline === Infinity ? SNOW : blend(green, 0xc6f07a, 0.3);
      /** @type {Ring[]} */
      const rings = [
        [radius * 0.86, from, blend(green, 0x123c55, 0.45)],
        [radius, from + 7, green],
        [radius * 0.88, from + 17, green],
        [radius * 0.17, to - 5, tip],
        [0, to, tip],
      ];
      carving.turn(rings, { sides: 11 });
    }
  },

  tree(carving, { variety }, { leaves }) {
    const leaf = pick(leaves, variety);
    carving.turn(painted(BARK, [12, 0, 8, 12, 7, 60]), { sides: 7 });
    carving.ball(leaf, { at: [0, 100, 0], size: 36, sides: 13 });
    carving.ball(leaf, { at: [-22, 72, 6], size: 24, sides: 11 });
    carving.ball(leaf, { at: [22, 75, 8], size: 25, sides: 11 });
  },

  palm(carving, { variety }) {
    const lean = variety < 0.5 ? -14 : 14;
    /** @type {Ring[]} */
    const trunk = [0, 24, 48, 72, 96, 120].map((height, ring) => [
      9 - 0.6 * ring,
      height,
      ring % 2 ? BARK : 0xc98a4e,
    ]);
    carving.turn(trunk, { sides: 7, warp: ([x, y, z]) => [x + lean * (y / 120) ** 2, y, z] });
    for (let leaf = 0; leaf < 6; leaf++) {
      carving.group({ at: [lean, 120, 0], turn: [0, leaf * 1.047 + variety, 0] }, () =>
        carving.ball(leaf % 2 ? 0x1fa85a : 0x8ae04e, {
          sides: 8,
          warp: ([x, y, z]) => [24 + 23 * y, 14 - 14 * (y + 0.25) ** 2 - 3 * x, 12 * z],
        }),
      );
    }
    carving.ball(0x8a5230, { at: [lean + 4, 110, 10], size: 8, sides: 6 });
  },

  snowman(carving) {
    carving.ball(SNOW, { at: [0, 24, 0], size: 28, sides: 14 });
    carving.ball(SNOW, { at: [0, 68, 0], size: 20, sides: 12 });
    carving.ball(RED, { at: [0, 51, 1], size: [20, 6, 20] });
    carving.turn(painted(0x3a3560, [19, 82, 12, 85, 12, 104, 0, 104]));
    carving.ball(0xff8a2a, { at: [3, 70, 24], size: [4, 4, 10], sides: 6 });
    for (const x of [-7, 8]) carving.ball(0x3a3560, { at: [x, 76, 17], size: 2.8, sides: 5 });
  },

  haystack(carving) {
    carving.turn(painted(0xe2a93c, [32, 0, 34, 16, 31, 30]), { sides: 28, warp: lobed(14, 0.04) });
    carving.turn(painted(0xf7cd58, [38, 26, 33, 44, 20, 66, 6, 78, 0, 80]), {
      sides: 28,
      warp: lobed(14, 0.06),
    });
    carving.peg(BARK, { at: [0, 74, 0], size: [3, 14, 3] });
  },

  pumpkin(carving) {
    carving.ball(0xf58a24, { at: [0, 14, 0], size: [21, 16, 21], sides: 28, warp: lobed(7, 0.08) });
    carving.peg(0x5c8a32, { at: [0, 27, 0], size: [4, 12, 4], turn: [0, 0, -0.3] });
  },

  igloo(carving) {
    /** @type {Ring[]} */
    const courses = [0, 1, 2, 3].flatMap((course) =>
      [0, 0.1, 0.95].map((part) => {
        const angle = ((course + part) * Math.PI) / 8.4;
        return /** @type {Ring} */ ([56 * Math.cos(angle), 66 * Math.sin(angle), part ? SNOW : 0x86b8e8]);
      }),
    );
    carving.turn([...courses, [0, 67, SNOW]], { sides: 20 });
    carving.ball(SNOW, { at: [8, 6, 44], size: [26, 34, 20], sides: 12 });
    carving.ball(0x3d5a9a, { at: [9, 8, 57], size: [15, 23, 9], sides: 10 });
  },

  ice(carving, { variety }) {
    const rings = [...painted(0x6fbcf0, [12, 0]), ...painted(ICE, [15, 52]), ...painted(SNOW, [0, 80])];
    for (const [lean, size] of [
      [0.05, 1],
      [0.5, 0.6],
      [-0.45, 0.7],
    ])
      carving.turn(rings, { sides: 5, at: [-14 * lean, 0, 8 * (1 - size)], size, turn: [0, variety, lean] });
  },

  floe(carving, { variety }) {
    const rings = [...painted(ICE, [38, 0, 38, 7]), ...painted(SNOW, [34, 9, 0, 9])];
    carving.turn(rings, { sides: 5, size: [1, 1, 0.7], turn: [0, variety - 0.5, 0] });
  },

  // Its falling water is a decal, and its pool is in the ground map.
  waterfall(carving, _, { rock, cap }) {
    for (const [x, z, radius, height, depth] of [
      [0, -92, 158, 280, 0.46],
      [-122, -22, 52, 170, 0.8],
      [124, -20, 48, 120, 0.8],
    ]) {
      const strata = [0, 0.24, 0.26, 0.5, 0.52, 0.76, 0.78, 1].map(
        (share, ring) =>
          /** @type {Ring} */ ([
            radius * (1.08 - 0.16 * share - 0.03 * (ring % 2)),
            height * share,
            blend(rock, 0x7a4a3a, ring % 2 ? 0.05 : 0.3),
          ]),
      );
      const turf = painted(cap, [
        0.97 * radius,
        height - 22,
        0.96 * radius,
        height,
        0.8 * radius,
        height + 8,
        0,
        height + 10,
      ]);
      carving.turn([...strata, ...turf], {
        at: [x, 0, z],
        size: [1, 1, depth],
        sides: 22,
        warp: lobed(7, 0.03),
      });
    }
    // The spring: a dark mouth in a heap of boulders.
    carving.ball(0x9a93b8, { at: [0, 290, -104], size: [92, 74, 50], sides: 12 });
    carving.ball(0x2c4a7c, { at: [0, 290, -70], size: [50, 42, 26], sides: 14 });
    carving.ball(0x62d0f5, { at: [0, 286, -50], size: [56, 12, 36], sides: 14 });
    for (const side of [-1, 1]) {
      carving.ball(0xb7b0cf, { at: [side * 74, 296, -56], size: [30, 28, 26] });
      carving.ball(0x2fa85a, { at: [side * 112, 302, -90], size: [30, 26, 24] });
    }
  },

  bush(carving, { variety }, { leaves }) {
    const leaf = pick(leaves, variety);
    carving.ball(leaf, { at: [0, 14, -3], size: 21, sides: 9 });
    carving.ball(leaf, { at: [-18, 8, 5], size: 14, sides: 8 });
    carving.ball(leaf, { at: [18, 8, 6], size: 15, sides: 8 });
  },

  // Pointed, so that none looks like a stone to stand on.
  crag(carving, { variety }) {
    const rings = painted(0xa3a1c8, [20, 0, 17, 22, 7, 52, 0, 57]);
    carving.turn(rings, { sides: 5, at: [-7, 0, -3], turn: [0, 6 * variety, 0.1] });
    carving.turn(rings, { sides: 5, at: [16, 0, 6], size: 0.6, turn: [0, 9 * variety, -0.15] });
  },

  flowers(carving, { variety }) {
    const petal = pick([SNOW, 0xff8fb0], variety);
    for (const [x, height, z, size] of [
      [-11, 16, 4, 10],
      [9, 28, -2, 12],
    ]) {
      carving.turn(painted(0x3d9e48, [1.8, 0, 1.8, height]), { at: [x, 0, z], sides: 3 });
      carving.group({ at: [x, height, z], size, turn: [0.6, 0, -x / 40] }, () => {
        carving.turn(painted(petal, [1, 0, 0, 0.1]), { sides: 20, warp: lobed(5, 0.24) });
        carving.turn(painted(0xffc21f, [0.34, 0.1, 0, 0.35]), { sides: 6 });
      });
    }
  },

  grass: tuft,

  reeds(carving) {
    tuft(carving);
    for (const [lean, height] of [
      [0.22, 62],
      [-0.02, 84],
      [-0.25, 52],
    ]) {
      carving.group({ turn: [0, 0, lean], at: [-24 * lean, 0, 0] }, () => {
        carving.peg(0x3d9e48, { size: [2.4, height + 16, 2.4] });
        carving.ball(0x9a5a30, { at: [0, height, 0], size: [6, 16, 6], sides: 7 });
      });
    }
  },

  lily(carving, { size }) {
    /** @type {Warp} */
    const notched = ([x, y, z], angle) => (Math.abs(angle - 0.7) < 0.1 ? [x * 0.3, y, z * 0.3] : [x, y, z]);
    carving.turn(
      [
        [29, 0, 0x1f8a55],
        [29, 4, 0x46b860],
        [25, 5, 0x62ca62],
        [0, 5, 0x7ad66a],
      ],
      { sides: 18, warp: notched },
    );
    if (size > 1) return;
    carving.turn(painted(0xff9dbd, [4, 5, 20, 14, 0, 10]), { sides: 24, warp: lobed(6, 0.3) });
    carving.turn(painted(0xffd9e6, [3, 10, 12, 22, 0, 16]), { sides: 20, warp: lobed(5, 0.3) });
    carving.ball(0xffd23e, { at: [0, 20, 0], size: 4.5, sides: 6 });
  },

  chalet(carving) {
    carving.group({ turn: [0, -0.35, 0] }, () => {
      carving.block(0xfff3d8, { at: [0, 30, 0], size: [42, 30, 32] });
      carving.block(0xfff3d8, { at: [0, 56, 0], size: [30, 30, 31], turn: [0, 0, Math.PI / 4] });
      for (const side of [-1, 1]) {
        carving.block(RED, { at: [side * 26, 79, 0], size: [41, 5, 41], turn: [0, 0, -side * 0.74] });
        carving.block(0x69c3ee, { at: [side * 26, 36, 32], size: [8, 9, 2] });
      }
      carving.block(BARK, { at: [0, 19, 32], size: [10, 19, 2] });
      carving.ball(0x69c3ee, { at: [0, 66, 31], size: [8, 8, 3] });
      carving.block(0xa9a7cf, { at: [24, 98, -10], size: [7, 16, 7] });
    });
  },

  flag(carving) {
    carving.peg(0xfff3d8, { size: [4.5, 150, 4.5] });
    carving.ball(0xffc928, { at: [0, 154, 0], size: 9 });
    for (let square = 0; square < 12; square++) {
      const [column, row] = [square % 4, Math.floor(square / 4)];
      carving.block((column + row) % 2 ? SNOW : 0x3a3560, {
        at: [13 + 18 * column, 134 - 23 * row, 5 * Math.sin(column * 1.3)],
        size: [9.8, 12.4, 2],
        turn: [0, -0.3 * Math.cos(column * 1.3), 0],
      });
    }
  },

  parasol(carving) {
    carving.group({ turn: [-0.45, 0, 0.2] }, () => {
      carving.peg(0xfff3d8, { size: [3, 92, 3] });
      carving.striped([RED, SNOW], 8, [44, 66, 34, 79, 18, 88, 0, 92]);
    });
  },

  starfish(carving) {
    carving.turn(painted(0xff7d52, [16, 0, 13, 5, 0, 9]), { sides: 20, warp: lobed(5, 0.36) });
  },
};

/** @param {Carving} carving */
function tuft(carving) {
  for (const lean of [-0.5, 0.05, 0.55]) {
    const blade = painted(0x58b548, [3.6, 0, 3, 13, 0, 26 - 8 * Math.abs(lean)]);
    carving.turn(blade, { sides: 4, at: [-8 * lean, 0, 0], turn: [0, 0, lean] });
  }
}
