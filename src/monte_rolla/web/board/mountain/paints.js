// How the solids are painted and lit. Colours are mixed as the screen shows them, as on a painter's palette.

/** @import {IUniform, ShaderMaterialParameters} from "three" */
import { ShaderMaterial } from "../../vendor/three.js";
import { FALLING } from "./glsl.js";
import { RANGE } from "./ground-map.js";
import { COS, SIN } from "./projection.js";

/** Towards the sun, which stands to the left. @type {import("./projection.js").Position} */
export const SUN = [-0.5, 0.78, 0.376];

/** For any shader that reads the ground map. */
export const GROUND = /* glsl */ `${FALLING}
  uniform sampler2D groundMap;
  uniform vec4 groundArea;
  vec2 seenAt(vec3 place) { return vec2(place.x, place.z * ${SIN} - place.y * ${COS}); }
  vec4 ground(vec2 point) {
    vec4 read = textureLod(groundMap, (point - groundArea.xy) / groundArea.zw, 0.);
    return vec4((read.rgb * 2. - 1.) * ${RANGE}., 1. - read.a);
  }
  // 1 inside a shape and 0 outside, with an edge one pixel soft.
  uniform float pixel;
  float inside(float gap) { return clamp(.5 - gap / pixel, 0., 1.); }`;

const VERTEX = /* glsl */ `
  attribute vec3 paint, edge;
  varying vec3 vPaint, vEdge, vNormal, vPlace;
  void main() {
    vPaint = paint;
    #ifdef SLAB
      vEdge = edge;
    #endif
    vNormal = mat3(modelMatrix) * normal;
    vPlace = (modelMatrix * vec4(position, 1.)).xyz;
    gl_Position = projectionMatrix * viewMatrix * vec4(vPlace, 1.);
  }`;

const LIGHT = /* glsl */ `
  varying vec3 vPaint, vEdge, vNormal, vPlace;
  const vec3 SUN = vec3(${SUN}), EYE = vec3(0., ${SIN}, ${COS});
  #ifdef SHADED
    uniform highp sampler2DShadow shadowMap;
    uniform mat4 toShadow;
    uniform vec2 shadowBlur;
    float sunlight(vec3 normal) {
      vec3 at = (toShadow * vec4(vPlace + normal * 7. + SUN * 8., 1.)).xyz * .5 + .5;
      vec2 a = shadowBlur * vec2(1., .4), b = shadowBlur * vec2(-.4, 1.);
      return .25 * (texture(shadowMap, at + vec3(a, 0.)) + texture(shadowMap, at - vec3(a, 0.))
        + texture(shadowMap, at + vec3(b, 0.)) + texture(shadowMap, at - vec3(b, 0.)));
    }
  #else
    float sunlight(vec3 normal) { return 1.; }
  #endif
  vec3 lit(vec3 colour, vec3 normal, float varnish) {
    float sun = sunlight(normal), facing = dot(normal, SUN);
    float light = smoothstep(-.3, .95, facing) * mix(.18, 1., sun);
    vec3 shade = colour * mix(colour, vec3(1.), .62) * vec3(.68, .74, .88) * (.96 + .08 * normal.y);
    float gleam = pow(max(0., dot(normal, normalize(SUN + EYE))), 26.) * sun;
    return mix(shade, colour * vec3(1.05, 1.03, .98), light) + varnish * gleam * vec3(1., .96, .8);
  }`;

const PROP = /* glsl */ `${LIGHT}
  void main() { gl_FragColor = vec4(lit(vPaint, normalize(vNormal), .13), 1.); }`;

const SLAB = /* glsl */ `${LIGHT} ${GROUND}
  uniform vec2 coast;
  float ripples(vec2 p) { return sin(p.x + 1.7 * sin(p.y * .8)) * sin(p.y + 1.3 * sin(p.x * .7 + 2.)); }
  vec3 wood(vec3 pale, vec3 dark, float along, float down) {
    float ring = down * .34 + 2.2 * sin(along * .011 + 2. * sin(down * .05)) + 1.1 * sin(along * .031 + down * .08);
    return mix(pale, dark, .55 * smoothstep(.45, 1., sin(ring)) + .25 * sin(ring * .37) + .2);
  }
  void main() {
    vec3 normal = normalize(vNormal);
    float drop = vEdge.x, along = vEdge.y;
    if (vEdge.z > .5) {
      vec3 beech = wood(vec3(.95, .74, .46), vec3(.86, .6, .33), along, drop + 3. * normal.y * normal.z);
      gl_FragColor = vec4(lit(beech, normal, .12), 1.);
      return;
    }
    vec2 point = seenAt(vPlace);
    vec4 map = ground(point), sunwards = ground(point + vec2(-4., -6.));
    float isCliff = smoothstep(3., 12., drop);

    // Two coats of paint, brushed along the grain. The paint runs over the edge in scallops.
    vec3 colour = vPaint * (1. + .008 * sin(point.y * .55 + 4. * ripples(point * .012)));
    colour = mix(colour, colour * vec3(1.09, 1.045, 1.02), smoothstep(.2, .24, ripples(vPlace.xz * .0105)));
    float hem = 15. + 9. * abs(sin(along * .075)) + 3. * sin(along * .023);
    bool isRock = vPaint.b > .7;
    vec3 side = isRock ? wood(vec3(.7, .68, .84), vec3(.6, .58, .77), along, drop)
      : wood(vec3(1., .81, .56), vec3(.94, .7, .45), along + vPlace.y, drop);
    side *= mix(.8, 1., smoothstep(0., 9., drop - hem));
    colour = mix(side, colour, inside((drop - hem) * ${COS}));

    float beach = smoothstep(-170., -50., point.x - coast.x) * smoothstep(-130., -40., point.y - coast.y);
    float bank = mix(7., 56., beach * step(vPlace.y, 1.));
    colour = mix(colour, colour * .86, inside(map.g - bank - 3.));
    colour = mix(colour, mix(vec3(.99, .9, .66), vec3(.92, .78, .52), falling(12., 0., map.g) * beach), inside(map.g - bank));

    vec3 path = mix(vec3(.87, .52, .27), vec3(.76, .41, .2), inside(-sunwards.r - 1.));
    path *= 1. + isCliff * (.08 - .2 * smoothstep(-.1, .2, sin(drop * .3)));
    colour = mix(colour, vec3(.55, .3, .15), inside(map.r - 3.));
    colour = mix(colour, path, inside(map.r));

    // The water lies in a groove, shaded by its sunny bank.
    vec3 water = mix(vec3(.42, .86, .95), vec3(.16, .69, .93), falling(-2., -22., map.g));
    water = mix(water, vec3(.1, .58, .88), falling(-30., -64., map.g));
    water = mix(water, vec3(.1, .52, .78), .75 * smoothstep(-2.5, .5, sunwards.g));
    water *= 1. - .2 * falling(12., 0., map.b);
    float isWet = inside(map.g);
    colour = mix(colour, mix(water, vec3(.45, .86, 1.), .4 * isCliff), isWet);
    normal = normalize(mix(normal, vec3(0., 1., 0.), max(.8 * isWet, .8 * inside(map.r))));

    float corner = map.a * map.a * (1. - max(isWet, .7 * inside(map.r)));
    gl_FragColor = vec4(lit(colour, normal, .03) * mix(vec3(1.), vec3(.74, .78, .84), corner), 1.);
  }`;

/** @param {Record<string, IUniform>} uniforms @param {ShaderMaterialParameters} more */
export function propPaint(uniforms, more = {}) {
  return new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: PROP, ...more });
}

/** @param {Record<string, IUniform>} uniforms */
export function slabPaint(uniforms) {
  return propPaint(uniforms, { fragmentShader: SLAB, defines: { SLAB: 1, SHADED: 1 } });
}

/** For the shadow map, which needs only depth. */
export function noPaint() {
  return propPaint({}, { fragmentShader: "void main() { gl_FragColor = vec4(1.); }", colorWrite: false });
}
