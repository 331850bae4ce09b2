// Glass marbles. Each is a sphere worked out pixel by pixel, with its pattern inside, so it is round at any size.

/** @import {Quaternion} from "three" */
/** @import {Colour} from "../../backend/types.js" */
/** @import {Position} from "./projection.js" */
import { rgb } from "./carving.js";
import { COS, SIN } from "./projection.js";
import { Batch, SPRITE } from "./sprites.js";

/** Each colour's glass: where it is thickest, as it mostly looks, and where the sun comes through. */
const GLASS = {
  red: [0x7c0a1c, 0xe0262f, 0xff9468],
  blue: [0x0b1f70, 0x1b52d6, 0x66c8ff],
  green: [0x05503c, 0x12a26a, 0x8cf5a8],
  yellow: [0xd98400, 0xffde1f, 0xffff9a],
};
const ORDER = Object.keys(GLASS);

/** @param {Colour} colour */
export const lightThrough = (colour) => rgb(GLASS[colour][2]);

const TINTS = Object.values(GLASS).flat().flatMap(rgb);

const FRAGMENT = /* glsl */ `${SPRITE}
  // Not a constant: some Mali drivers refuse an array constructor.
  uniform vec3 tints[${TINTS.length / 3}];
  vec3 turned(vec3 v) { return v + 2. * cross(cross(v, vMore.xyz) + vMore.w * v, vMore.xyz); }
  // Dots, stripes, a triangle or a star, on every side, so that it shows however the marble has rolled.
  float pattern(int which, vec3 p) {
    vec3 a = abs(p);
    if (which == 0) return min(distance(a, vec3(.577)), sqrt(abs(2. - 2. * max(a.x, max(a.y, a.z))))) - .25;
    if (which == 1) return (abs(fract((asin(.999 * p.x) + .16 * sin(3. * p.y + 2. * p.z)) * 1.35) - .5) - .16) * .75;
    vec2 face = a.z > max(a.x, a.y) ? p.xy : a.x > a.y ? p.yz : p.zx;
    if (which == 2) return abs(max(abs(face.x) * .866 + face.y * .5, -face.y) - .23) - .075;
    float angle = abs(mod(atan(face.x, face.y) + .6283, 1.2566) - .6283);
    return dot(length(face) * vec2(sin(angle), cos(angle)) - vec2(0., .56), vec2(.915, .404));
  }
  void main() {
    int which = int(vLook.x + .5);
    vec3 deep = tints[3 * which], body = tints[3 * which + 1], bright = tints[3 * which + 2];
    // A thin white edge sets it off from grass, water and wood alike.
    float r = 1.07 * length(vAt);
    vec2 at = 1.07 * vAt / max(1., r);
    vec3 normal = vec3(at, sqrt(max(0., 1. - dot(at, at))));

    // Light enters at the upper left, and gathers on the far side.
    vec3 colour = mix(body, deep, smoothstep(.35, 1.5, distance(at, vec2(.25, -.35))) * .8);
    colour = mix(colour, bright, .95 * falling(.8, .1, distance(at, vec2(.34, -.46))));
    vec3 ink = which == 3 ? vec3(.3, .17, .1) : vec3(1.);
    float behind = pattern(which, turned(normalize(vec3(-at * .8, -normal.z))));
    colour = mix(colour, ink, (which == 3 ? .07 : .2) * falling(.08, -.08, behind));
    float within = pattern(which, turned(normalize(vec3(at, normal.z + .12))));
    colour = mix(colour, deep, .25 * falling(.1, 0., within));
    colour = mix(colour, mix(ink, body, .08 + .5 * r * r * r), inside(within) * falling(.97, .86, r));
    colour = mix(colour, bright, .6 * falling(.07, 0., abs(r - .86)) * smoothstep(-.1, .9, at.x - at.y));
    colour = mix(colour, deep * .8, smoothstep(.88, .98, r));

    vec3 bubbles = abs(fract(turned(vec3(at, .3 * normal.z)) * 1.7) - .5);
    colour = mix(colour, bright, .7 * falling(.13, .08, length(bubbles)));

    // The sky, and the sunny window.
    colour = mix(colour, vec3(1.), .3 * inside(length((at - vec2(-.1, .42)) / vec2(1.45, 1.)) - .46) * smoothstep(0., .9, at.y));
    vec2 window = mat2(.8, -.6, .6, .8) * (at - vec2(-.4, .5));
    colour = mix(colour, vec3(1.), inside(length(window / vec2(1.7, 1.)) - .125));
    colour = mix(colour, vec3(1.), .9 * inside(distance(at, vec2(-.66, .16)) - .06));

    float depth = vLook.z * 1.5 - 1. - dot(normal, vec3(0., ${COS}, ${SIN}));
    float isUnder = step(.01, vLook.z) * inside(-depth);
    colour = mix(colour, vec3(.3, .76, .95), .3 * isUnder);
    colour = mix(colour, vec3(1.), .8 * step(.01, vLook.z) * inside(abs(depth) - .035));
    colour = mix(vec3(1.), colour, inside(r - 1.));
    gl_FragColor = vec4(colour, vLook.y * inside(r - 1.07));
  }`;

export class Glass extends Batch {
  /** @param {Record<string, import("three").IUniform>} uniforms */
  constructor(uniforms) {
    super(FRAGMENT, { ...uniforms, tints: { value: TINTS } });
  }

  /** @param {Colour} colour @param {Position} at @param {number} radius @param {Quaternion} spin @param {number} wet How deep it lies in water, from 0 to 1. */
  draw(colour, at, radius, spin, wet = 0, alpha = 1) {
    this.add(at, radius, [ORDER.indexOf(colour), alpha, wet, 1], spin.toArray());
  }
}
