// The game's name in painted wooden letters. Its M is the mountain, and each o a marble.

import { artAddress } from "../backend/page-addresses.js";
import { h, parseSvg, unseen } from "../ui/dom.js";

/** @param {string} outline @param {string} paint @param {number} tilt */
function letter(outline, paint, tilt) {
  const coat = (/** @type {string} */ colour, /** @type {number} */ width, down = 0) =>
    `<path d="${outline}" stroke="${colour}" stroke-width="${width}" transform="translate(0 ${down})"/>`;
  const coats = [coat("#b9753a", 29, 7), coat("#fff6e0", 29), coat(paint, 18), coat("#ffffff55", 5, -3)];
  return `<g transform="rotate(${tilt})">${coats.join("")}</g>`;
}

/** @param {string} colour @param {number} x */
function marble(colour, x) {
  return `<g class="rolls"><circle cx="${x}" cy="79" r="33" fill="#b9753a"/><circle cx="${x}" cy="72" r="33" fill="#fff6e0"/>
    <image href="${artAddress(`${colour}-marble`)}" x="${x - 30}" y="42" width="60" height="60"/></g>`;
}

/** @param {number} width @param {string[]} letters */
function word(width, ...letters) {
  return parseSvg(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 116"
    aria-hidden="true" fill="none" stroke-linecap="round" stroke-linejoin="round">${letters.join("")}</svg>`);
}

export function logo() {
  const snow =
    '<path d="M30 37L35 17Q42 6 49 17L57 36L48 32L42 40L37 32ZM78 44L87 26Q94 16 100 27L105 46L98 41L92 49L87 40Z" fill="#fff"/>';
  return h(
    "h1",
    { tabindex: -1 },
    unseen("Monte Rolla"),
    word(
      384,
      letter("M17 92L42 19L66 70L93 29L114 92", "#2fa85a", 0) + snow,
      marble("red", 162),
      letter("M212 92V54M212 70C214 46 248 46 248 70V92", "#f58a24", 2),
      letter("M286 32V78Q286 94 301 91M274 55H301", "#8a5ce0", -3),
      letter("M332 73H366C366 42 326 46 326 74C326 96 352 97 364 89", "#ee4a45", 3),
    ),
    word(
      308,
      letter("M22 92V22H40C72 22 72 60 40 60H24M44 62L66 92", "#ee4a45", -3),
      marble("blue", 114),
      letter("M164 22V92", "#f5b314", -3),
      letter("M198 22V92", "#2fa85a", 3),
      letter("M282 54V92M280 73C280 46 236 46 236 73S280 100 280 73", "#8a5ce0", -2),
    ),
  );
}
