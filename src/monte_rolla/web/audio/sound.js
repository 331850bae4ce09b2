// The toy's sounds: wood, glass and water. All are synthesised.

/** @import {Colour, Kind} from "../backend/types.js" */
/** @import {Material} from "./synth.js" */
import { rush, strike, tone } from "./synth.js";

/** @type {Material} */
const BAR = {
  pitch: 520,
  overtones: [
    [1, 1, 0.42],
    [3.93, 0.3, 0.11],
    [9.2, 0.08, 0.04],
  ],
};
/** @type {Material} */
const BLOCK = {
  pitch: 600,
  overtones: [
    [1, 1, 0.07],
    [1.58, 0.6, 0.05],
    [2.7, 0.35, 0.03],
  ],
};
/** @type {Material} */
const GLASS = {
  pitch: 2800,
  overtones: [
    [1, 1, 0.11],
    [1.52, 0.6, 0.07],
    [2.43, 0.35, 0.05],
  ],
};
/** When the die's three bounces come, as shares of its landing. */
const BOUNCES = [0.46, 0.75, 1];

/** A pentatonic scale, so that any run of steps is a tune. @param {number} step */
function note(step) {
  return 330 * 2 ** (Math.floor((step % 12) / 5) + [0, 2, 4, 7, 9][(step % 12) % 5] / 12);
}

/** No two blows are quite alike. @param {number} pitch */
const about = (pitch) => pitch * (0.92 + 0.16 * Math.random());

/** A bubble's pitch rises as it nears the surface. @param {number} pitch */
const bubble = (pitch, delay = 0, volume = 0.16) =>
  tone(pitch, 2.3 * pitch, 0.04 + 26 / pitch, delay, volume);

/** @param {number} count @param {number} seconds */
function bubbles(count, seconds, volume = 0.07) {
  for (let index = 0; index < count; index++)
    bubble(500 + 900 * Math.random(), (seconds * (index + Math.random())) / count, volume);
}

/** @param {number[]} steps @param {number} gap */
function tune(steps, gap) {
  steps.forEach((step, index) => strike(BAR, note(step), index * gap, 0.2));
}

/** @param {number} pitch @param {number} times @param {OscillatorType} timbre */
const cry =
  (pitch, times, timbre = "triangle") =>
  () => {
    for (let time = 0; time < times; time++)
      tone(pitch, 0.75 * pitch, 0.6 / times ** 1.4, (0.5 * time) / times, 0.1, 0.1 / times, timbre);
  };

/** @type {Record<string, () => void>} */
const CALLS = {
  penguin: cry(760, 3, "sawtooth"),
  duck: cry(480, 2, "sawtooth"),
  rabbit: cry(1500, 2),
  hedgehog: cry(1100, 4),
  whale: cry(300, 1),
  cow: cry(150, 1, "sawtooth"),
  dragon: () => rush(300, 1400, 0.7, 0, 0.3, 0.2),
  balloon: () => rush(900, 600, 0.6, 0, 0.2, 0.1),
  frog: () =>
    [0, 0.03, 0.06, 0.09, 0.2, 0.23, 0.26].forEach((at) =>
      tone(at < 0.2 ? 210 : 290, 180, 0.04, at, 0.1, 0.004, "sawtooth"),
    ),
  sheep: () =>
    [0, 1, 2, 3, 4, 5].forEach((beat) =>
      tone(430 - 9 * beat, 390 - 9 * beat, 0.16, 0.085 * beat, 0.06, 0.03, "sawtooth"),
    ),
  swan: () => [0, 0.22].forEach((at) => tone(520, 640, 0.2, at, 0.12, 0.04, "triangle")),
  boat: () =>
    [0, 0.3].forEach((at) =>
      [262, 330].forEach((pitch) => tone(pitch, pitch, 0.3 + at, at, 0.14, 0.08, "triangle")),
    ),
};

/** No animal's call lasts longer. */
export const CALL_MS = 400;

/** A buzz, bubbles, a slow hum and a cheep: they differ in kind, and not only in pitch. @type {Record<Colour, () => void>} */
const ANIMAL_CALLS = {
  red: () =>
    [0, 0.18].forEach((at) =>
      [1, 1.03].forEach((beat) =>
        tone(260 * beat, (340 + 600 * at) * beat, 0.22, at, 0.09, 0.08, "sawtooth"),
      ),
    ),
  blue: () => [300, 400, 560].forEach((pitch, index) => bubble(pitch, 0.11 * index, 0.34)),
  green: () =>
    [0, 0.17].forEach((at) => tone(250 - 300 * at, 230 - 340 * at, 0.23, at, 0.4, 0.06, "triangle")),
  yellow: () => [0, 0.13, 0.26].forEach((at) => tone(2100, 3000, 0.1, at, 0.13, 0.03)),
};

export const sound = {
  call: (/** @type {Colour} */ colour) => ANIMAL_CALLS[colour](),
  dieThrown: () => [0, 0.05].forEach((delay) => strike(BLOCK, about(900), delay, 0.14)),
  dieLands: (/** @type {number} */ seconds) =>
    BOUNCES.forEach((share, index) =>
      strike(BLOCK, about(520 + 70 * index), share * seconds, 0.36 - 0.09 * index),
    ),
  /** Each step of a walk is the next note, and what the marble lands on is heard with it. @param {number} step @param {Kind} on */
  hop(step, on) {
    strike(BAR, note(step));
    if (on === "stone") strike(BLOCK, about(1900), 0, 0.18);
    else if (on !== "meadow" && on !== "double") bubble(about(380));
  },
  throw(/** @type {number} */ seconds) {
    strike(GLASS, about(2700), 0, 0.32);
    tone(620, 1250, seconds * 0.7, 0.04, 0.07, seconds * 0.3);
  },
  swirl: (/** @type {number} */ seconds) =>
    [0, 1, 2, 3, 4].forEach((turn) => bubble(520 - 65 * turn, (turn * seconds) / 5)),
  knock(/** @type {number} */ rider) {
    strike(GLASS, 2500 + 170 * rider, 0, 0.34);
    strike(GLASS, 2500 + 170 * rider, 0.07, 0.09);
  },
  splash() {
    rush(3200, 700, 0.55, 0, 0.5, 0.012);
    tone(210, 80, 0.18, 0, 0.28);
    bubbles(10, 0.9);
  },
  river: (/** @type {number} */ seconds) => rush(450, 1700, seconds + 0.4, 0, 0.16, seconds * 0.85),
  plop(/** @type {number} */ order) {
    bubble(210 + 45 * order, 0, 0.36);
    rush(2400, 900, 0.2, 0.01, 0.16);
    if (order) strike(GLASS, about(3100), 0.06, 0.1);
  },
  giggle: () =>
    [0, 1, 2, 3].forEach((beat) =>
      tone(900 - 60 * beat, 720 - 60 * beat, 0.1, 0.15 + 0.11 * beat, 0.08, 0.02, "triangle"),
    ),
  creature: (/** @type {string} */ kind) => CALLS[kind](),
  home: () => tune([3, 5, 7], 0.1),
  fanfare: () => tune([0, 2, 3, 5, 3, 5, 7, 10], 0.15),
  nudge: () => tune([5, 3], 0.16),
  notThere: () => strike(BLOCK, 260, 0, 0.16),
};
