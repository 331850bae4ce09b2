// A board's toy as three.js objects: the land, which never changes, and all that moves over it.

/** @import {WebGLRenderer} from "three" */
/** @import {Plan} from "./plan.js" */
import {
  AlwaysDepth,
  DataTexture,
  DepthTexture,
  Group,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  Mesh,
  OrthographicCamera,
  Scene,
  Vector3,
  WebGLRenderTarget,
} from "../../vendor/three.js";
import { Carving } from "./carving.js";
import { carveCourse, hollowGeometry } from "./course.js";
import { Creature, CREATURES } from "./creatures.js";
import { Decals } from "./decals.js";
import { Glass } from "./glass.js";
import { groundMap } from "./ground-map.js";
import { LOOKS } from "./looks.js";
import { noPaint, propPaint, slabPaint, SUN } from "./paints.js";
import { COS, lift, SIN } from "./projection.js";
import { PROPS } from "./props.js";
import { slabGeometry } from "./slabs.js";
import { waterMesh } from "./water.js";

const SHADOW_PIXELS = 1536;
const SHADOW_BLUR = 3.2;

export class Toy {
  world = new Scene();
  land = new Group();
  moving = new Group();
  #shadows = new WebGLRenderTarget(SHADOW_PIXELS, SHADOW_PIXELS, {
    depthTexture: Object.assign(new DepthTexture(SHADOW_PIXELS, SHADOW_PIXELS), {
      compareFunction: LessEqualCompare,
      minFilter: LinearFilter,
      magFilter: LinearFilter,
    }),
  });

  /** @param {Plan} plan */
  constructor(plan) {
    const { bytes, columns, rows, area } = groundMap(plan);
    const filters = { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true };
    this.plan = plan;
    this.movesInTheSky = plan.props.some(({ kind }) => kind === "waterfall" || kind === "balloon");
    const uniforms = (this.uniforms = {
      groundMap: { value: Object.assign(new DataTexture(bytes, columns, rows), filters) },
      groundArea: { value: area },
      coast: { value: plan.coast },
      shadowMap: { value: this.#shadows.depthTexture },
      toShadow: { value: new Matrix4() },
      shadowBlur: { value: [0, 0] },
      /** How many of the layout's units one pixel covers. */
      pixel: { value: 1 },
      time: { value: 0 },
      glows: { value: new Float32Array(4 * 5) },
    });

    const carving = new Carving();
    carveCourse(carving, plan);
    for (const prop of plan.props)
      carving.group({ at: lift(prop.at, prop.height), size: prop.size }, () =>
        PROPS[prop.kind]?.(carving, prop, LOOKS[plan.scene.look]),
      );
    this.land.add(
      new Mesh(slabGeometry(plan), slabPaint(uniforms)),
      new Mesh(hollowGeometry(plan), propPaint(uniforms, { depthFunc: AlwaysDepth })),
      new Mesh(carving.geometry([SUN, [0, SIN, COS]]), propPaint(uniforms, { defines: { SHADED: 1 } })),
    );

    const fur = propPaint(uniforms, { transparent: true });
    this.creatures = plan.props
      .filter(({ kind }) => kind in CREATURES)
      .map((prop) => new Creature(prop, fur));
    this.under = new Decals(uniforms);
    this.glass = new Glass(uniforms);
    this.over = new Decals(uniforms);
    const layers = [this.under, ...this.creatures, this.glass, this.over];
    this.moving.add(waterMesh(plan, uniforms), ...layers.map(({ mesh }) => mesh));
    this.world.add(this.land, this.moving);
    // Only creatures move as a whole, or are ever out of sight.
    for (const part of [this.world, this.land, this.moving, ...this.#meshes()]) {
      const isCreature = this.creatures.some(({ mesh }) => mesh === part);
      Object.assign(part, { frustumCulled: isCreature, matrixAutoUpdate: isCreature });
    }
  }

  /** The sun stands still, so this is needed once, and again if the context is lost. @param {WebGLRenderer} renderer */
  castShadows(renderer) {
    const sun = new OrthographicCamera();
    sun.lookAt(new Vector3(...SUN).negate());
    sun.updateMatrixWorld();
    const { geometry } = /** @type {Mesh} */ (this.land.children[0]);
    geometry.computeBoundingBox();
    const box = geometry.boundingBox?.clone().applyMatrix4(sun.matrixWorldInverse).expandByScalar(200);
    if (!box) return;
    const { min, max } = box;
    Object.assign(sun, { left: min.x, right: max.x, top: max.y, bottom: min.y, near: -max.z, far: -min.z });
    sun.updateProjectionMatrix();
    this.uniforms.toShadow.value.multiplyMatrices(sun.projectionMatrix, sun.matrixWorldInverse);
    this.uniforms.shadowBlur.value = [SHADOW_BLUR / (max.x - min.x), SHADOW_BLUR / (max.y - min.y)];
    const depthOnly = (this.world.overrideMaterial = noPaint());
    [this.land.visible, this.moving.visible] = [true, false];
    renderer.setRenderTarget(this.#shadows);
    renderer.render(this.world, sun);
    renderer.setRenderTarget(null);
    this.world.overrideMaterial = null;
    depthOnly.dispose();
  }

  dispose() {
    for (const { geometry, material } of this.#meshes())
      for (const part of [geometry, material].flat()) part.dispose();
    this.uniforms.groundMap.value.dispose();
    this.#shadows.dispose();
  }

  /** In the order of drawing. */
  #meshes() {
    return /** @type {Mesh[]} */ ([...this.land.children, ...this.moving.children]);
  }
}
