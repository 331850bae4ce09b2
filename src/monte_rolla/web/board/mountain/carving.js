// Every solid of the toy is turned on this lathe, painted, and joined with others into one geometry.

/** @import {Position} from "./projection.js" */
import { BufferAttribute, BufferGeometry, Euler, Matrix4, Quaternion, Vector3 } from "../../vendor/three.js";

/**
 * @typedef {{at?: Position, size?: number | Position, turn?: Position}} Pose
 * @typedef {[radius: number, height: number, colour: number]} Ring
 * @typedef {(point: Position, angle: number, ring: number) => Position} Warp
 */

/** @param {number} colour As in `0xff8800`. @returns {Position} */
export function rgb(colour) {
  return [(colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255];
}

/** @param {number} from @param {number} to @param {number} share */
export function blend(from, to, share) {
  const [a, b] = [rgb(from), rgb(to)];
  return a.reduce(
    (colour, part, index) => 256 * colour + Math.round(255 * (part + (b[index] - part) * share)),
    0,
  );
}

/** A ring this small is a point, and needs half the faces. */
const TIP = 0.02;

export class Carving {
  /** @type {number[]} */
  #positions = [];
  /** @type {number[]} */
  #colours = [];
  /** @type {number[]} */
  #corners = [];
  #matrix = new Matrix4();

  /** Carve some parts about an origin of their own. @param {Pose} pose @param {() => void} carve */
  group({ at = [0, 0, 0], size = 1, turn = [0, 0, 0] }, carve) {
    const outer = this.#matrix;
    const scale = typeof size === "number" ? new Vector3(size, size, size) : new Vector3(...size);
    const own = new Matrix4().compose(
      new Vector3(...at),
      new Quaternion().setFromEuler(new Euler(...turn)),
      scale,
    );
    this.#matrix = own.premultiply(outer);
    carve();
    this.#matrix = outer;
  }

  /** Later rings are drawn later. @param {Ring[]} rings From the bottom's middle, out and up. @param {Pose & {sides?: number, warp?: Warp, isInsideOut?: boolean}} how */
  turn(rings, { sides = 10, warp, isInsideOut = false, ...pose } = {}) {
    const [first, point] = [this.#positions.length / 3, new Vector3()];
    this.group(pose, () =>
      rings.forEach(([radius, height, colour], ring) => {
        for (let side = 0; side < sides; side++) {
          const angle = (2 * Math.PI * side) / sides;
          /** @type {Position} */
          const plain = [radius * Math.cos(angle), height, radius * Math.sin(angle)];
          point.fromArray(warp?.(plain, angle, ring) ?? plain).applyMatrix4(this.#matrix);
          this.#positions.push(point.x, point.y, point.z);
          this.#colours.push(...rgb(colour));
          if (!ring) continue;
          const [a, b] = [side, (side + 1) % sides].map((each) => first + ring * sides + each);
          const [c, d] = isInsideOut ? [b, a] : [a, b];
          if (radius > TIP) this.#corners.push(c - sides, c, d);
          if (rings[ring - 1][0] > TIP) this.#corners.push(c - sides, d, d - sides);
        }
      }),
    );
  }

  /** A round thing in upright stripes. @param {number[]} colours @param {number} stripes @param {number[]} outline As for `painted`. */
  striped(colours, stripes, outline) {
    for (let stripe = 0; stripe < stripes; stripe++) {
      /** @type {Warp} */
      const warp = ([x, y, z], angle) => {
        const [radius, round] = [
          Math.hypot(x, z),
          ((stripe + angle / (1.5 * Math.PI)) * 2 * Math.PI) / stripes,
        ];
        return [radius * Math.cos(round), y, radius * Math.sin(round)];
      };
      this.turn(painted(colours[stripe % colours.length], outline), { sides: 4, warp });
    }
  }

  /** A ball of radius 1, darker underneath. @param {number} colour @param {Pose & {sides?: number, warp?: Warp}} how */
  ball(colour, how) {
    const count = Math.ceil((how.sides ?? 10) * 0.6);
    const rings = Array.from({ length: count + 1 }, (_, ring) => {
      const angle = (Math.PI * ring) / count;
      const shade = blend(colour, 0x3a3560, 0.16 * Math.max(0, 1 - (1.7 * ring) / count));
      return /** @type {Ring} */ ([Math.sin(angle), -Math.cos(angle), shade]);
    });
    this.turn(rings, how);
  }

  /** An upright peg of radius 1 and height 1. @param {number} colour @param {Pose & {sides?: number}} how */
  peg(colour, how) {
    this.turn(painted(colour, [1, 0, 1, 0.96, 0.7, 1, 0, 1]), { sides: 6, ...how });
  }

  /** A block from -1 to 1 each way, with sanded edges. @param {number} colour @param {Pose} pose */
  block(colour, pose) {
    /** @type {Warp} */
    const warp = ([x, y, z], angle) => {
      const [radius, turned] = [Math.hypot(x, z), angle + Math.PI / 8];
      const squared = (/** @type {number} */ part) => Math.sign(part) * (Math.abs(part) > 0.5 ? 1 : 0.86);
      return [radius * squared(Math.cos(turned)), y, radius * squared(Math.sin(turned))];
    };
    this.turn(painted(colour, [0.9, -1, 1, -0.8, 1, 0.8, 0.9, 1, 0.8, 1, 0, 1]), { ...pose, sides: 8, warp });
  }

  /** @param {Position[]} [viewpoints] For a thing that never turns: faces hidden from all these directions are left out. */
  geometry(viewpoints) {
    const geometry = new BufferGeometry().setIndex(this.#corners);
    geometry.setAttribute("position", new BufferAttribute(new Float32Array(this.#positions), 3));
    geometry.setAttribute("paint", new BufferAttribute(new Float32Array(this.#colours), 3));
    geometry.computeVertexNormals();
    if (!viewpoints) return geometry;
    const normals = geometry.getAttribute("normal").array;
    const isSeen = (/** @type {number} */ corner) =>
      viewpoints.some(
        ([x, y, z]) =>
          x * normals[3 * corner] + y * normals[3 * corner + 1] + z * normals[3 * corner + 2] > -0.12,
      );
    const seen = Array.from({ length: normals.length / 3 }, (_, corner) => isSeen(corner));
    return geometry.setIndex(
      this.#corners.filter((_, at, all) => [0, 1, 2].some((corner) => seen[all[at - (at % 3) + corner]])),
    );
  }
}

/** Rings of one colour. @param {number} colour @param {number[]} outline Each ring's radius and height in turn. @returns {Ring[]} */
export function painted(colour, outline) {
  return outline.flatMap((radius, index) =>
    index % 2 ? [] : [/** @type {Ring} */ ([radius, outline[index + 1], colour])],
  );
}

/** @param {number} lobes @param {number} depth @returns {Warp} */
export function lobed(lobes, depth) {
  return ([x, y, z], angle) => {
    const swell = 1 + depth * Math.cos(lobes * angle);
    return [x * swell, y, z * swell];
  };
}
