// The children's faces. A face's number is stored, so it must always look the same.

import { parseSvg } from "./dom.js";

const SKINS = ["#ffdfc4", "#efbd8e", "#c98d5a", "#8f5a36"];
const [BLACK, BROWN, GINGER, BLOND] = ["#2b2135", "#6b4020", "#e0702a", "#f5c94c"];

const FRINGE = "M21 50C14 6 86 6 79 50C70 44 64 38 61 30C50 40 32 42 27 40Z";
const PARTED = "M21 52C14 6 86 6 79 52C68 48 56 40 50 30C44 40 32 48 21 52Z";
const LEVEL = "M21 46C16 8 84 8 79 46Q50 34 21 46Z";
/** @param {number[][]} spots */
const balls = (...spots) =>
  spots.map(([x, y, r]) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`).join("");

/** What lies behind the head, and what in front. */
const HAIR = {
  short: ["", FRINGE],
  bunches: [balls([15, 30, 13], [85, 30, 13]), PARTED],
  bob: ["M14 72C4 -4 96 -4 86 72Q50 82 14 72Z", LEVEL],
  curls: [
    balls([20, 42, 13], [27, 23, 14], [50, 16, 14], [73, 23, 14], [80, 42, 13]),
    "M22 46C18 10 82 10 78 46Q70 44 66 36Q58 42 50 35Q42 42 34 36Q30 44 22 46Z",
  ],
  long: ["M12 90C2 -8 98 -8 88 90Z", PARTED],
  spiky: ["", "M21 48L16 24L29 25L32 8L44 18L54 4L61 19L76 12L75 27L86 29L79 48Q66 32 50 37Q34 32 21 48Z"],
  bun: [balls([50, 14, 12]), PARTED],
  plaits: [balls([17, 62, 8], [14, 75, 7], [13, 87, 6], [83, 62, 8], [86, 75, 7], [87, 87, 6]), LEVEL],
};

/** @type {[skin: number, hair: keyof typeof HAIR, colour: string, shirt: string, extra?: "glasses" | "freckles"][]} */
const FACES = [
  [1, "short", BROWN, "#f28c28"],
  [3, "bunches", BLACK, "#f26b9b"],
  [0, "bob", GINGER, "#2fa8a0", "freckles"],
  [2, "curls", BLACK, "#ffd23f"],
  [0, "long", BLOND, "#8a63d2"],
  [3, "short", BLACK, "#54b948", "glasses"],
  [1, "bob", BLACK, "#e5484d"],
  [0, "spiky", BLOND, "#3a86e6", "glasses"],
  [2, "plaits", BROWN, "#54b948"],
  [3, "curls", BLACK, "#3a86e6"],
  [1, "bun", BROWN, "#ffd23f", "glasses"],
  [0, "curls", GINGER, "#8a63d2", "freckles"],
  [2, "long", BLACK, "#f28c28", "glasses"],
  [1, "spiky", BLACK, "#2fa8a0"],
  [0, "plaits", BLOND, "#f26b9b"],
  [2, "short", BROWN, "#e5484d"],
];
const MOUTHS = [
  `<path d="M42 67Q50 69 58 67Q57 76 50 76T42 67Z" fill="#6b2030"/><path d="M45 74Q50 70 55 74Q50 78 45 74Z" fill="#ff8290"/>`,
  `<path d="M39 66Q50 68 61 66Q59 77 50 77T39 66Z" fill="#6b2030"/><path d="M41 67Q50 69 59 67L58 70Q50 72 42 70Z" fill="#fff"/>`,
  `<path d="M41 68Q50 77 59 68" fill="none" stroke="#6b2030" stroke-width="2.8"/>`,
  `<path d="M40 67Q50 70 60 65Q59 75 51 75T40 67Z" fill="#fff" stroke="#6b2030"/>`,
  `<path d="M43 70Q52 75 59 66" fill="none" stroke="#6b2030" stroke-width="2.8"/>`,
];
const EXTRAS = {
  glasses: `<path d="${balls([37, 54, 10], [63, 54, 10])}M47 53h6" fill="#dff3ff" fill-opacity=".25" stroke="#1f4f9c" stroke-width="2.6"/>`,
  freckles: `<path d="M29 62h.1M34 65h.1M35 61h.1M71 62h.1M66 65h.1M65 61h.1" stroke="#c46a2c" stroke-width="2.4"/>`,
};

/** Each part is outlined in a darker shade of its own paint. @param {string} outline @param {string} colour */
function part(outline, colour) {
  const darker = [1, 3, 5].map(
    (at, channel) => parseInt(colour.slice(at, at + 2), 16) * [0.74, 0.6, 0.58][channel],
  );
  return `<path d="${outline}" fill="${colour}" stroke="rgb(${darker.map(Math.round)})"/>`;
}

/** @param {number} number */
export function face(number, className = "") {
  const [skin, hair, colour, shirt, extra] = FACES[number];
  const [behind, front] = HAIR[hair];
  return parseSvg(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" class="child-face ${className}"
    data-face="${number}" aria-hidden="true" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
    ${part(behind, colour)}${part("M24 98C24 74 76 74 76 98Z", shirt)}
    ${part(balls([21, 56, 6], [79, 56, 6]), SKINS[skin])}${part(balls([50, 53, 29]), SKINS[skin])}
    <path d="M78 53A28 28 0 0 1 29 72A31 31 0 0 0 76 44Z" fill="#7a3010" opacity=".14"/>
    <path d="${balls([31, 65, 4.5], [69, 65, 4.5])}" fill="#ff7d73" opacity=".5"/>${part(front, colour)}
    <g class="awake"><path d="${balls([38, 54, 6.4], [62, 54, 6.4])}" fill="#fff"/>
    <path d="${balls([38.4, 54.3, 4.5], [61.6, 54.3, 4.5])}" fill="#2b2135"/>
    <path d="${balls([37, 52.6, 1.6], [60.2, 52.6, 1.6])}" fill="#fff"/>
    ${MOUTHS[number % MOUTHS.length]}</g>
    <path class="asleep" display="none" d="M32 54q6 6 12 0M56 54q6 6 12 0M45 70q5 4 10 0" fill="none" stroke="#2b2135" stroke-width="2.6"/>
    ${extra ? EXTRAS[extra] : ""}</svg>`);
}
