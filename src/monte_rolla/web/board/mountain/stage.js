// The page's one WebGL context, and the two canvases on which a toy is seen. Browsers allow few contexts and free
// them late, so every game shares this one. The toy is kept too, and a rematch starts at once.

/** @import {Scene} from "../../backend/types.js" */
/** @import {Decor, Pixel} from "../board-view.js" */
/** @import {Framing} from "./framing.js" */
/** @import {Box, Position} from "./projection.js" */
import { h } from "../../ui/dom.js";
import { OrthographicCamera, Vector3, WebGLRenderer } from "../../vendor/three.js";
import { planOf } from "./plan.js";
import { lift, PITCH } from "./projection.js";
import { Quality } from "./quality.js";
import { dusk } from "../../device/sitting.js";
import { paintBackdrop } from "./backdrop.js";
import { Toy } from "./toy.js";

/** @typedef {Framing & {width: number, height: number, middle: Pixel}} Shot A framing in a window, about the viewport's middle. */

const LEAN = { pitch: 0.1, yaw: 0.06 };
/** No marble flies as high as this below the top of the peaks. */
const STILL_SKY = 90;
const MOST_CACHED_PIXELS = 4e6;
const MOST_CACHED_SIDE = 4096;

/** @type {Stage | undefined} */
let shared;

/** Undefined where there is no WebGL. */
export function sharedStage() {
  if (shared && !shared.isLost) return shared;
  shared?.renderer.dispose();
  const canvas = h("canvas");
  // Asking first keeps three.js from logging an error on a device that simply has no WebGL.
  const context = canvas.getContext("webgl2", { antialias: true, alpha: true });
  return (shared = context ? new Stage(canvas, context) : undefined);
}

class Stage {
  /** The sky and the table; and at the lowest step, the land. */
  backdrop = h("canvas");
  #camera = new OrthographicCamera();
  #land = h("canvas");
  #landScale = 0;
  #painted = "";
  #box = "";
  #key = "";
  #hasShadows = false;
  /** @type {Toy | undefined} */
  toy;
  #point = new Vector3();

  /** @param {HTMLCanvasElement} canvas @param {WebGL2RenderingContext} context */
  constructor(canvas, context) {
    /** What moves; and at the higher steps of quality, the land too. */
    this.canvas = canvas;
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setClearAlpha(0);
    // A toy lists its parts in the order of drawing.
    this.renderer.sortObjects = false;
    this.quality = new Quality(hasGpu(context));
    // A graphics card that is reset loses the pictures in plain canvases too.
    const forget = () => ([this.#hasShadows, this.#landScale, this.#painted] = [false, 0, ""]);
    canvas.addEventListener("webglcontextrestored", forget);
    for (const plain of [this.#land, this.backdrop]) plain.addEventListener("contextrestored", forget);
    // A shader that this device cannot run would leave marbles unseen. Losing the context brings the flat board.
    this.renderer.debug.onShaderError = (gl, program) => {
      console.error(gl.getProgramInfoLog(program));
      this.renderer.forceContextLoss();
    };
  }

  get isLost() {
    return this.renderer.getContext().isContextLost();
  }

  /** @param {string} line @param {Scene} scene @param {Decor} decor */
  toyFor(line, scene, decor) {
    const key = JSON.stringify([line, decor]);
    if (this.toy && key === this.#key) return this.toy;
    const old = this.toy;
    [this.#key, this.#landScale, this.#painted, this.#hasShadows] = [key, 0, "", false];
    this.toy = new Toy(planOf(scene, decor));
    // three.js forgets a shader with its last user, and compiling them all again would take long.
    if (old) this.renderer.compile(this.toy.world, this.#camera);
    old?.dispose();
    return this.toy;
  }

  /** The toy alone, as it is now posed. @param {Toy} toy @param {Box} seen @param {number} width In pixels. */
  photograph(toy, { left, top, right, bottom }, width) {
    const scale = width / (right - left);
    const height = Math.round((bottom - top) * scale);
    this.aim(toy, { x: left, y: top, scale, lean: 0, width, height, middle: [0, 0] });
    this.#render(toy, width, height, scale, true, true);
    return this.canvas.toDataURL();
  }

  /** Keep a picture of all the land, if there is none that is sharp enough. @param {Toy} toy @param {number} wanted CSS pixels to a unit. */
  cacheLand(toy, wanted) {
    const { left, top, right, bottom } = toy.plan.extent;
    const [across, down] = [right - left, bottom - top];
    const scale = Math.min(
      wanted * Math.min(devicePixelRatio, 2),
      Math.sqrt(MOST_CACHED_PIXELS / across / down),
      MOST_CACHED_SIDE / Math.max(across, down),
    );
    if (this.#landScale > 0.85 * scale || this.isLost) return;
    const [width, height] = [Math.round(across * scale), Math.round(down * scale)];
    this.aim(toy, { x: left, y: top, scale, lean: 0, width, height, middle: [0, 0] });
    this.#render(toy, width, height, scale, true, false);
    Object.assign(this.#land, { width, height }).getContext("2d")?.drawImage(this.canvas, 0, 0);
    [this.#landScale, this.#painted] = [scale, ""];
  }

  /** @param {Toy} toy @param {Shot} shot */
  aim({ plan }, { x, y, scale, lean, width, height, middle }) {
    const camera = this.#camera;
    // The camera turns about the ground that it looks at.
    camera.position.fromArray(lift([x, y], Math.max(0, (plan.scene.places[0].y - y) * 0.18)));
    camera.rotation.set(LEAN.pitch * lean - PITCH, LEAN.yaw * lean, 0, "YXZ");
    const [left, top] = [-middle[0] / scale, middle[1] / scale];
    Object.assign(camera, {
      left,
      top,
      right: left + width / scale,
      bottom: top - height / scale,
      near: -9000,
      far: 9000,
    });
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** Where a position is seen, as last aimed. @param {Position} position @param {Shot} shot @returns {Pixel} */
  pixelOf(position, { width, height }) {
    const { x, y } = this.#point.fromArray(position).project(this.#camera);
    return [((x + 1) * width) / 2, ((1 - y) * height) / 2];
  }

  /** @param {Toy} toy @param {Shot} shot */
  draw(toy, shot) {
    const { drawsLand, mostPixels } = this.quality.step;
    const { x, y, scale, width, height, middle } = shot;
    const key = [x, y, scale, width, height, ...middle, drawsLand, dusk].join();
    if (key !== this.#painted) {
      const [left, top] = [x - middle[0] / scale, y - middle[1] / scale];
      const seen = { left, top, right: left + width / scale, bottom: top + height / scale };
      // Alone, the backdrop is soft shapes that are painted for every frame of a glide.
      this.#paint(toy, seen, scale * (drawsLand ? 1 : Math.min(devicePixelRatio, 2)), !drawsLand);
      this.#painted = key;
    }
    // Every pixel costs without a GPU, so there the canvas covers only the part of the window that can move.
    const { base, whole } = toy.plan;
    const [left, right] = [base.left, base.right].map((at) =>
      Math.max(0, Math.min(width, middle[0] + (at - x) * scale)),
    );
    const [top, bottom] = [whole.top + (toy.movesInTheSky ? 0 : STILL_SKY), base.bottom].map((at) =>
      Math.max(0, Math.min(height, middle[1] + (at - y) * scale)),
    );
    const box = (drawsLand ? [0, 0, width, height] : [left, top, right - left, bottom - top]).map(Math.round);
    if (box.join() !== this.#box) {
      const [boxLeft, boxTop, boxWidth, boxHeight] = box.map((pixels) => `${pixels}px`);
      Object.assign(this.canvas.style, { left: boxLeft, top: boxTop, width: boxWidth, height: boxHeight });
      this.#box = box.join();
    }
    const ratio = Math.min(devicePixelRatio, 2, Math.sqrt(mostPixels / box[2] / box[3]));
    this.#camera.setViewOffset(width, height, box[0], box[1], box[2], box[3]);
    this.#render(toy, Math.round(box[2] * ratio), Math.round(box[3] * ratio), scale * ratio, drawsLand, true);
    this.#camera.clearViewOffset();
  }

  /** @param {Toy} toy @param {Box} seen @param {number} scale @param {boolean} withLand */
  #paint({ plan }, seen, scale, withLand) {
    const canvas = this.backdrop;
    const [width, height] = [
      Math.round((seen.right - seen.left) * scale),
      Math.round((seen.bottom - seen.top) * scale),
    ];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = canvas.getContext("2d", { alpha: false });
    if (!pen) return;
    pen.setTransform(scale, 0, 0, scale, -seen.left * scale, -seen.top * scale);
    paintBackdrop(pen, plan, seen);
    if (!withLand || !this.#landScale) return;
    pen.imageSmoothingQuality = scale < 0.7 * this.#landScale ? "high" : "low";
    const size = /** @type {const} */ ([
      this.#land.width / this.#landScale,
      this.#land.height / this.#landScale,
    ]);
    pen.drawImage(this.#land, plan.extent.left, plan.extent.top, ...size);
  }

  /** @param {Toy} toy @param {number} width @param {number} height @param {number} scale @param {boolean} land @param {boolean} moving */
  #render(toy, width, height, scale, land, moving) {
    const { renderer, canvas } = this;
    if (land && !this.#hasShadows) toy.castShadows(renderer);
    this.#hasShadows ||= land;
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    [toy.land.visible, toy.moving.visible, toy.uniforms.pixel.value] = [land, moving, 1.2 / scale];
    renderer.render(toy.world, this.#camera);
  }
}

/** A first guess, which spares a software renderer the slow frames that would tell. @param {WebGL2RenderingContext} context */
function hasGpu(context) {
  const named = context.getParameter(context.RENDERER);
  // Only some browsers hide the name behind an extension, and the others warn if it is asked for.
  const hidden = named === "WebKit WebGL" && context.getExtension("WEBGL_debug_renderer_info");
  const name = hidden ? context.getParameter(hidden.UNMASKED_RENDERER_WEBGL) : named;
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}
