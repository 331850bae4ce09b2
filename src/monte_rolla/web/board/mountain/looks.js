// Each built-in mountain's colours and scenery.

/** @import {Look} from "../../backend/types.js" */
/** @import {PropKind} from "./scatter.js" */

/**
 * @typedef {object} Palette
 * @property {number[]} summit The highest terraces, from the top down. A bluish paint gets a cliff of rock.
 * @property {number[]} slopes The others, in turn.
 * @property {number} lowland
 * @property {string[]} sky From the top to the horizon.
 * @property {string[][]} hills The far range and the near one, each from top to foot.
 * @property {number} rock The peaks.
 * @property {number} cap What lies on them.
 * @property {number} snowline Firs on this many of the highest terraces have snow.
 * @property {[PropKind, number][]} props How many to try for, in order, on a board of the usual size.
 */

/** @type {Record<Look, Palette>} */
export const LOOKS = {
  alpine: {
    summit: [0xe9f0fc, 0xb9b7d6, 0x84c98e],
    slopes: [0x9bd25c, 0x86c75a],
    lowland: 0xb0dc6a,
    sky: ["#7ccdf5", "#b4e6f8", "#fdf5d6"],
    hills: [
      ["#aadcec", "#d9f0e2"],
      ["#a2dab8", "#c9ebb9"],
    ],
    rock: 0xa3a1ca,
    cap: 0xffffff,
    snowline: 2,
    props: [
      ["chalet", 1],
      ["sheep", 3],
      ["fir", 34],
      ["tree", 13],
      ["crag", 6],
      ["bush", 10],
      ["flowers", 22],
      ["grass", 32],
    ],
  },
  jungle: {
    summit: [0x6fd08a, 0x4cc27e],
    slopes: [0x5fc95e, 0x45ba66],
    lowland: 0x8bdc66,
    sky: ["#5fd6e0", "#b8f0e0", "#fff0b8"],
    hills: [
      ["#8adcc8", "#d0f2cc"],
      ["#6fcf9c", "#b4e8a8"],
    ],
    rock: 0xd99a6a,
    cap: 0x4cc06a,
    snowline: 0,
    props: [
      ["palm", 40],
      ["bush", 30],
      ["flowers", 60],
      ["grass", 40],
    ],
  },
  winter: {
    summit: [0xf2f6ff, 0xdcebfc],
    slopes: [0xeaf2ff, 0xd2e8fb],
    lowland: 0xe6f0fd,
    sky: ["#8ea4f0", "#d9c8f4", "#ffe3d0"],
    hills: [
      ["#c4c6f2", "#efe6f6"],
      ["#e4ecff", "#ffffff"],
    ],
    rock: 0x86b8e8,
    cap: 0xffffff,
    snowline: Infinity,
    props: [
      ["chalet", 1],
      ["snowman", 2],
      ["sheep", 2],
      ["fir", 54],
      ["crag", 10],
    ],
  },
};
