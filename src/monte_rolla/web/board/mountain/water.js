// What moves on the water: the current, waterfalls, foam and wavelets. It is white, over the blue that the land has.

/** @import {IUniform} from "three" */
/** @import {Point} from "../geometry.js" */
/** @import {Plan} from "./plan.js" */
import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, ShaderMaterial } from "../../vendor/three.js";
import { distance } from "../geometry.js";
import { jetties } from "./ground-map.js";
import { GROUND } from "./paints.js";
import { lift } from "./projection.js";

const VERTEX = /* glsl */ `
  // Across the river, along it, how far it still has to go, and its number. Still water has -1, and the lake's current 4.
  attribute vec4 flow;
  // For each river, a colour and the point from which it is lit.
  uniform vec4 glows[5];
  varying vec4 vFlow, vGlow;
  varying vec3 vPlace;
  void main() {
    vFlow = flow;
    vGlow = glows[int(max(0., flow.w))];
    vPlace = position;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.);
  }`;

const FRAGMENT = /* glsl */ `${GROUND}
  uniform float time;
  varying vec4 vFlow, vGlow;
  varying vec3 vPlace;
  void main() {
    vec2 point = seenAt(vPlace);
    vec4 map = ground(point);
    float isOpen = inside(map.g + 1.) * inside(-map.b);
    vec3 colour = vec3(1.);
    float white = .75 * inside(map.b - 4. - sin(point.x * .09 + time * 3.));
    if (vFlow.w < -.5) {
      float lap = 9. + 4. * sin(time * 1.3 + point.x * .021 + point.y * .013);
      white = max(white, .55 * inside(abs(map.g + lap) - 1.8));
      vec2 cell = point / vec2(130., 58.);
      cell.x += floor(cell.y) * .43;
      float swell = sin(time * .9 + dot(floor(cell), vec2(2.4, 1.7)));
      vec2 at = (fract(cell) - .5) * vec2(130., 58.) + vec2(7. * swell, 0.);
      float wavelet = max(abs(at.y + 5. * abs(sin(at.x * .13))) - 2., abs(at.x) - 16. - 8. * swell);
      white = max(white, .45 * inside(wavelet) * falling(-20., -34., map.g) * smoothstep(20., 34., map.b));
      isOpen *= smoothstep(0., 30., vFlow.z);
    } else {
      float across = vFlow.x, along = vFlow.y - time * 78.;
      // Ripples bow downstream, so that even a still picture shows the way.
      float bow = mod(along + across * across * .05, 84.) - 42.;
      float ripple = inside(abs(bow) - 4.6 * (1. - across * across / 380.)) * step(abs(across), 19.4);
      float lane = floor(across / 15.);
      float dash = mod(along * (1. + .13 * lane) + lane * 47., 118.) - 59.;
      float streak = inside(length(vec2(mod(across, 15.) - 7.5, max(0., abs(dash) - 9.))) - 1.7);
      float fall = smoothstep(.05, .5, map.a) * smoothstep(.1, .9, sin(across * .62) * sin(along * .07 - time * 7. + lane * 2.));
      float froth = inside((.95 - map.a) * 42. - 2. - 7. * sqrt(abs(sin(across * .15 + time * 1.5))) * (.85 + .15 * sin(time * 9. + across)));
      white = max(max(white, .85 * ripple), max(.42 * streak, max(.45 * fall, .92 * froth)));
      float glow = smoothstep(0., 30., point.y - vGlow.w) * smoothstep(70., 130., vFlow.z) * inside(abs(across) - 21.);
      float signal = glow * inside(abs(bow) - 11. * (1. - across * across / 480.));
      colour = mix(colour, vGlow.rgb, signal);
      white = max(white, max(signal, glow * .38));
      isOpen *= smoothstep(0., 70., vFlow.z);
    }
    gl_FragColor = vec4(colour, white * isOpen);
  }`;

/** @param {Plan} plan @param {Record<string, IUniform>} uniforms */
export function waterMesh({ scene, heightAt, coast, base }, uniforms) {
  /** @type {number[][]} */
  const [positions, flows, corners] = [[], [], []];
  /** A strip grows by one rung. @param {Point[]} ends @param {number[][]} endFlows @param {boolean} isFirst */
  const addRung = (ends, endFlows, isFirst, height = 0) => {
    const at = positions.length / 3;
    positions.push(...ends.flatMap((end) => lift(end, height)));
    flows.push(...endFlows.flat());
    if (!isFirst) corners.push(at - 2, at, at + 1, at - 2, at + 1, at - 1);
  };
  /** @param {number} left @param {number} top @param {number} right @param {number} bottom */
  const addBasin = (left, top, right, bottom) => {
    for (const y of [top, bottom]) {
      const flow = [0, 0, y - top, -1];
      addRung(
        [
          [left, y],
          [right, y],
        ],
        [flow, flow],
        y === top,
      );
    }
  };
  for (const { x, y, half, kind } of scene.places)
    if (kind === "pond" || kind === "lake")
      addBasin(x - half[0] - 34, y - half[1] - 6, x + half[0] + 34, y + half[1] + 26);
  addBasin(coast[0] - 20, coast[1] - 10, base.right, base.bottom);
  scene.rivers.forEach((river, number) => {
    const step = distance(river[0], river[1]);
    river.forEach(([x, y], index) => {
      const isByStone = scene.places.some(
        (place) => place.kind === "stone" && distance([place.x, place.y], [x, y]) < 66,
      );
      const reach = isByStone ? 58 : 40;
      const flow = (/** @type {number} */ across) => [
        across,
        index * step,
        (river.length - 1 - index) * step,
        number,
      ];
      addRung(
        [
          [x - reach, y],
          [x + reach, y],
        ],
        [flow(-reach), flow(reach)],
        !index,
        heightAt([x, y]),
      );
    });
  });
  // A current crosses the lake, from where the path comes in to where it goes on.
  const [, [from], [to]] = jetties(scene);
  const shore = coast[1] + 14;
  for (const x of [from, to]) {
    const flow = (/** @type {number} */ across) => [across, x, 2 * (to - x), 4];
    addRung(
      [
        [x, shore + 34],
        [x, shore + 74],
      ],
      [flow(-20), flow(20)],
      x === from,
    );
  }
  const geometry = new BufferGeometry().setIndex(corners);
  geometry.setAttribute("position", new BufferAttribute(new Float32Array(positions), 3));
  geometry.setAttribute("flow", new BufferAttribute(new Float32Array(flows), 4));
  const shaders = { uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT };
  const overlay = { transparent: true, depthTest: false, side: DoubleSide, forceSinglePass: true };
  return new Mesh(geometry, new ShaderMaterial({ ...shaders, ...overlay }));
}
