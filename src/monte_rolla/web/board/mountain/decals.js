// Flat shapes on the ground and in the air: shadows, glows, whirlpools, ripples, splashes, sparks and the waterfall.

/** @import {Position} from "./projection.js" */
import { SIN } from "./projection.js";
import { Batch, SPRITE } from "./sprites.js";

const SHAPES = {
  shadow: 0,
  glow: 1,
  whirlpool: 2,
  ripple: 3,
  dot: 4,
  drop: 5,
  spark: 6,
  landing: 7,
  soak: 8,
  crown: 9,
  falls: 10,
};

/** Height over width. The others lie level. @type {Partial<typeof SHAPES>} */
const UPRIGHT = { drop: 1, spark: 1, crown: 1.15, falls: 1.35 };

const FRAGMENT = /* glsl */ `${SPRITE}
  void main() {
    float shape = vLook.x, alpha = vLook.y, phase = vLook.z, r = length(vAt);
    vec3 colour = vMore.rgb;
    if (shape < .5) {
      // Glass throws a spot of its own colour into its shadow.
      float spot = phase * falling(.46, .1, length(vAt - vec2(.36, -.26)));
      colour = mix(vec3(.12, .16, .3), colour, spot);
      alpha *= mix(.44 * falling(1., .55, r), .95, spot);
    } else if (shape < 1.5) {
      float band = inside(abs(r - .63) - .125);
      colour = mix(vec3(1., .98, .8), colour, band);
      colour = mix(colour, vec3(1.), inside(abs(r - .53) - .035));
      alpha *= max(band, r > .64 ? falling(1., .72, r) : .3 + .3 * r);
    } else if (shape < 2.5) {
      float swirl = sin(2. * atan(vAt.y, vAt.x) + 10.5 * sqrt(r) + phase);
      colour = mix(vec3(.04, .2, .52), vec3(.1, .52, .88), smoothstep(0., .9, length(vAt + vec2(0., .12))));
      colour = mix(colour, vec3(.92, .99, 1.), inside((.75 - .45 * r - swirl) * .1) * smoothstep(.04, .3, r));
      alpha *= inside(r - 1.);
    } else if (shape < 3.5) {
      alpha *= inside(abs(r - 1. + phase) - phase);
    } else if (shape < 4.5) {
      colour = mix(vec3(1.), colour, inside(r - .72));
      alpha *= inside(r - 1.);
    } else if (shape < 5.5) {
      colour = mix(colour, vec3(1.), max(inside(.8 - r), inside(length(vAt - vec2(-.25, .3)) - .3)));
      alpha *= inside(r - 1.);
    } else if (shape > 9.5) {
      // A curtain of water, which curls over at the top and boils at the foot.
      float lane = floor(vAt.x * 7.), run = fract(vAt.y * .8 + phase * (1. + .3 * sin(lane * 5.)) + lane * .37);
      float streak = inside(length(vec2(fract(vAt.x * 7.) - .5, max(0., abs(run - .5) - .2) * 14.)) / 7. - .035);
      colour = mix(vec3(.2, .68, .95), vec3(.55, .9, 1.), smoothstep(.3, 1., abs(vAt.y)));
      colour = mix(colour, vec3(1.), .8 * streak);
      float sheet = inside(max(abs(vAt.x) - .7 + .06 * vAt.y, max(vAt.y - 1. + .1 * vAt.x * vAt.x, -.85 - vAt.y)));
      float foam = 1.;
      for (float puff = -2.; puff <= 2.; puff++)
        foam = min(foam, length((vAt - vec2(puff * .34, -.79)) * vec2(1., 1.35)) - .23 - .04 * sin(phase * 9. + puff * 2.2));
      colour = mix(colour, mix(vec3(.8, .94, 1.), vec3(1.), smoothstep(-1., -.75, vAt.y)), inside(foam));
      alpha *= max(sheet, inside(foam));
    } else if (shape > 8.5) {
      // A splash: fingers of water that fan out from the middle, each ending in a bead.
      float angle = atan(vAt.x, vAt.y + .12), finger = floor(angle / .42 + .5), aside = (angle - finger * .42);
      float far = length(vAt + vec2(0., .12)), reach = phase * (.97 - .09 * abs(finger) - .13 * mod(finger, 2.));
      float water = min(far - reach * (.48 + .4 * pow(.5 + .5 * cos(aside * 15.), 2.)),
        length(vec2(aside * far, far - reach)) - .085 * phase);
      water = max(water, abs(angle) - 1.47);
      colour = mix(colour, vec3(1.), max(inside(-water - .028), falling(.42, .2, far / phase)));
      alpha *= inside(water);
    } else if (shape > 7.5) {
      // A crown of water, round a marble that would get wet.
      float crown = r - .72 - .24 * pow(abs(sin(4.5 * atan(vAt.y, vAt.x) + phase)), 2.);
      colour = mix(mix(colour, vec3(1.), inside(crown + .08)), vec3(.45, .85, 1.), inside(r - .56));
      alpha *= inside(crown);
    } else if (shape > 6.5) {
      float dash = length(vec2(r - .66, .066 * max(0., abs(mod(10. * atan(vAt.y, vAt.x) + phase, 6.283) - 3.14) - .7)));
      colour = mix(vec3(1., .99, .86), colour, inside(dash - .105));
      alpha *= r > .6 ? falling(1., .78, r) : .45 + .55 * inside(.52 - r);
    } else {
      vec2 at = abs(mat2(cos(phase), sin(phase), -sin(phase), cos(phase)) * vAt);
      float star = pow(at.x, .6) + pow(at.y, .6);
      colour = mix(vec3(1.), colour, smoothstep(.45, .95, star));
      alpha *= inside((star - 1.) * .5);
    }
    gl_FragColor = vec4(colour, alpha);
  }`;

export class Decals extends Batch {
  /** @param {Record<string, import("three").IUniform>} uniforms */
  constructor(uniforms) {
    super(FRAGMENT, uniforms);
  }

  /**
   * @param {keyof typeof SHAPES} shape @param {Position} at @param {number} radius @param {number[]} colour
   * @param {number} phase A shadow's glassiness, a ripple's thickness, how far a whirlpool or spark has turned,
   *   how high a crown has risen, or how far the falls have run.
   */
  draw(shape, at, radius, colour, alpha = 1, phase = 0) {
    this.add(at, radius, [SHAPES[shape], alpha, phase, UPRIGHT[shape] ?? SIN], colour);
  }
}
