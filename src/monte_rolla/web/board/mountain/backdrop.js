// What lies behind the toy: a painted sky with far hills, and the table. It is drawn in the layout's units.

/** @import {Plan} from "./plan.js" */
/** @import {Box} from "./projection.js" */
import { dusk } from "../../device/sitting.js";
import { LOOKS } from "./looks.js";
import { BASE_RIM } from "./plan.js";

const PLANK = 190;

/** @param {CanvasRenderingContext2D} pen @param {Plan} plan @param {Box} seen */
export function paintBackdrop(pen, plan, seen) {
  const edge = plan.base.top + 40;
  paintSky(pen, plan, seen, edge);
  paintTable(pen, plan, seen, edge);
}

/** @param {CanvasRenderingContext2D} pen @param {number} top @param {number} bottom @param {string[]} colours */
function wash(pen, top, bottom, colours) {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** @param {CanvasRenderingContext2D} pen @param {string | CanvasGradient} colour @param {number[][]} circles */
function discs(pen, colour, circles) {
  pen.fillStyle = colour;
  pen.beginPath();
  for (const [x, y, radius] of circles) {
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
  pen.fill();
}

/** @param {CanvasRenderingContext2D} pen @param {Plan} plan @param {Box} seen @param {number} edge */
function paintSky(pen, { whole, scene }, { left, top, right }, edge) {
  pen.fillStyle = wash(pen, whole.top - 200, edge - 150, LOOKS[scene.look].sky);
  pen.fillRect(left, top, right - left, edge - top + 2);

  pen.fillStyle = wash(pen, whole.top - 200, edge - 150, [
    `rgb(150 110 200 / ${0.6 * dusk})`,
    `rgb(255 150 80 / ${0.85 * dusk})`,
  ]);
  pen.fillRect(left, top, right - left, edge - top + 2);

  const [[firstX, firstY], [secondX, secondY]] = scene.summits;
  const sunX = whole.left + 150 - 50 * dusk;
  const sunY = firstY - 230 + dusk * (edge - firstY - 10);
  // It fades before the window's edge can cut its face.
  pen.globalAlpha = Math.max(0, Math.min(1, (Math.min(sunX - left, sunY - top) - 60) / 35));
  for (const radius of [230, 175, 130]) discs(pen, "rgb(255 248 200 / 26%)", [[sunX, sunY, radius]]);
  discs(pen, wash(pen, sunY - 90, sunY + 90, ["#fff07a", "#ffc93c"]), [[sunX, sunY, 92]]);
  discs(
    pen,
    "#ffa95e",
    [-1, 1].map((side) => [sunX + side * 52, sunY + 20, 14]),
  );
  Object.assign(pen, { strokeStyle: "#b8641e", lineWidth: 7, lineCap: "round" });
  for (const [x, y, radius, from] of [
    [-32, -4, 13, 1],
    [32, -4, 13, 1],
    [0, 14, 26, 0],
  ]) {
    pen.beginPath();
    pen.arc(sunX + x, sunY + y, radius, (from + 0.12) * Math.PI, (from + 0.88) * Math.PI);
    pen.stroke();
  }
  pen.globalAlpha = 1;

  const clouds = [
    [(firstX + secondX) / 2 + 40, Math.min(firstY, secondY) - 110, 1],
    [secondX + 470, secondY - 170, 1.15],
    [whole.left - 60, firstY + 330, 0.8],
    [whole.left - 620, firstY + 60, 1.2],
    [whole.right + 520, secondY + 240, 0.9],
  ];
  for (const [x, y, size] of clouds) {
    // With a flat base, one that is half behind a panel would look like a blank button.
    const puffs = [
      [-102, 14, 36],
      [-46, -8, 54],
      [22, -20, 66],
      [92, 10, 42],
      [-58, 34, 34],
      [-4, 36, 40],
      [52, 34, 34],
    ];
    const white = wash(pen, y - 30 * size, y + 62 * size, ["#ffffff", "#e6f3fd"]);
    discs(
      pen,
      white,
      puffs.map(([dx, dy, radius]) => [x + dx * size, y + dy * size, radius * size]),
    );
  }

  for (const [colours, share, length] of /** @type {const} */ ([
    [LOOKS[scene.look].hills[0], 0.4, 210],
    [LOOKS[scene.look].hills[1], 0.22, 150],
  ])) {
    const height = Math.min(1000, edge - firstY) * share;
    pen.fillStyle = wash(pen, edge - height - 120, edge, [...colours]);
    pen.beginPath();
    pen.moveTo(left - 40, edge + 2);
    for (let x = 20 * Math.floor(left / 20) - 20; x < right + 40; x += 20)
      pen.lineTo(
        x,
        edge - height * (1 + 0.2 * Math.sin(x / length) + 0.12 * Math.sin(x / (2.7 * length) + height)),
      );
    pen.lineTo(right + 40, edge + 2);
    pen.fill();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Plan} plan @param {Box} seen @param {number} edge */
function paintTable(pen, { base }, { left, right, bottom }, edge) {
  pen.fillStyle = wash(pen, edge, base.bottom + 400, ["#fbe6bd", "#f6d6a0"]);
  pen.fillRect(left, edge, right - left, bottom - edge);
  for (let y = edge, line = 0; y < bottom; y += PLANK / 5, line++) {
    const isJoint = line % 5 === 0;
    Object.assign(pen, {
      strokeStyle: `rgb(196 134 66 / ${isJoint ? 30 : 9}%)`,
      lineWidth: isJoint ? 4 : 3 + (line % 3) * 2,
    });
    pen.beginPath();
    for (let x = 80 * Math.floor(left / 80); x < right + 80; x += 80)
      pen.lineTo(
        x,
        y + (isJoint ? 0 : 9 * Math.sin(x / 310 + line * 0.8) + 4 * Math.sin(x / 130 + line * 2)),
      );
    pen.stroke();
  }
  // The base's shadow is many faint strokes, since Safari's canvas cannot blur.
  pen.lineJoin = "round";
  pen.strokeStyle = "rgb(120 70 40 / 5%)";
  for (let spread = 0; spread < 8; spread++) {
    pen.lineWidth = 2 * (110 + BASE_RIM + 6 * spread);
    pen.strokeRect(
      base.left + 150,
      base.top + 200,
      base.right - base.left - 264,
      base.bottom - base.top - 276,
    );
  }
}
