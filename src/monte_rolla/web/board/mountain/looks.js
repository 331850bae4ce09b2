// Each look's colours and scenery.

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
 * @property {number[]} leaves Of round trees and bushes.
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
    // Nothing here is small, round and bright, as a marble is.
    leaves: [0x6cc04e, 0x7ecb58],
    props: [
      ["chalet", 1],
      ["sheep", 2],
      ["fir", 17],
      ["tree", 5],
      ["crag", 3],
      ["bush", 5],
      ["grass", 14],
    ],
  },
  autumn: {
    summit: [0xc9d672, 0xbcd068],
    slopes: [0xd6dc6e, 0xc2d264],
    lowland: 0xdfe078,
    sky: ["#8fd0ee", "#ffe9c4", "#ffd6a0"],
    hills: [
      ["#f2c9b0", "#fbe3c0"],
      ["#ecb878", "#f3d896"],
    ],
    rock: 0xc08a78,
    cap: 0xfff3dc,
    snowline: 0,
    leaves: [0xf29a34, 0xe2703a, 0xf5b942],
    props: [
      ["chalet", 1],
      ["haystack", 3],
      ["tree", 26],
      ["bush", 12],
      ["pumpkin", 4],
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
    leaves: [0x2fa85a, 0x4db552],
    props: [
      ["palm", 24],
      ["bush", 20],
      ["flowers", 14],
      ["grass", 20],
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
    leaves: [],
    props: [
      ["igloo", 1],
      ["snowman", 1],
      ["penguin", 3],
      ["fir", 26],
      ["ice", 12],
    ],
  },
};
