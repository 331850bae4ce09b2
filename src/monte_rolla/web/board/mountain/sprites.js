// Things that face the camera and are drawn by a shader alone. A batch is filled anew for each frame.

/** @import {IUniform} from "three" */
/** @import {Position} from "./projection.js" */
import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
} from "../../vendor/three.js";
import { FALLING } from "./glsl.js";

const MOST = 400;
const FLOATS = 12;

const VERTEX = /* glsl */ `
  attribute vec4 place, look, more;
  uniform float pixel;
  varying vec4 vLook, vMore;
  varying vec2 vAt;
  varying float vSoft;
  void main() {
    vLook = look;
    vMore = more;
    vSoft = pixel / place.w;
    vAt = position.xy * (1. + vSoft);
    vec4 seen = viewMatrix * vec4(place.xyz, 1.);
    seen.xy += vAt * place.w * vec2(1., look.w);
    gl_Position = projectionMatrix * seen;
  }`;

/** What every batch's fragment shader starts with. `vAt` runs from -1 to 1 over the sprite. */
export const SPRITE = /* glsl */ `${FALLING}
  varying vec4 vLook, vMore;
  varying vec2 vAt;
  varying float vSoft;
  float inside(float gap) { return clamp(.5 - gap / vSoft, 0., 1.); }`;

export class Batch {
  #buffer = new InstancedInterleavedBuffer(new Float32Array(MOST * FLOATS), FLOATS).setUsage(
    DynamicDrawUsage,
  );
  #geometry = new InstancedBufferGeometry();

  /** @param {string} fragmentShader @param {Record<string, IUniform>} uniforms */
  constructor(fragmentShader, uniforms) {
    const corners = new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
    this.#geometry.setIndex([0, 1, 2, 0, 2, 3]).setAttribute("position", new BufferAttribute(corners, 3));
    ["place", "look", "more"].forEach((name, index) =>
      this.#geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, 4 * index)),
    );
    const overlay = { transparent: true, depthTest: false };
    this.mesh = new Mesh(
      this.#geometry,
      new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader, ...overlay }),
    );
    this.clear();
  }

  clear() {
    this.#geometry.instanceCount = 0;
    this.mesh.visible = false;
    this.#buffer.needsUpdate = true;
  }

  /** Later sprites lie over earlier ones. @param {Position} at @param {number} radius @param {number[]} look Its last is height over width. @param {number[]} more */
  add(at, radius, look, more) {
    if (this.#geometry.instanceCount === MOST) return;
    const [{ array }, first] = [this.#buffer, FLOATS * this.#geometry.instanceCount++];
    this.mesh.visible = true;
    // `set` is slow for so few numbers.
    for (let part = 0; part < 4; part++) {
      array[first + part] = part < 3 ? at[part] : radius;
      array[first + 4 + part] = look[part];
      array[first + 8 + part] = more[part] ?? 0;
    }
  }
}
