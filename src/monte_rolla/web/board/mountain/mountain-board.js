// The `BoardView` that shows a board as a wooden toy, with three.js. Its picture fills the window, behind the
// controls; its element is the viewport that the camera frames things in.

/** @import {Scene} from "../../backend/types.js" */
/** @import {Point} from "../geometry.js" */
/** @import {Drawn} from "../tap-targets.js" */
/** @import {BoardView, Decor, Pixel, Target} from "../board-view.js" */
/** @import {Shot} from "./stage.js" */
import { fill, h } from "../../ui/dom.js";
import { icon, iconButton } from "../../ui/icons.js";
import { reducedMotion } from "../../ui/pace.js";
import { preferences } from "../../device/preferences.js";
import { sound } from "../../audio/sound.js";
import { t } from "../../ui/words.js";
import { playBeats } from "../timeline-clock.js";
import { middleOf, NO_SCENE } from "../geometry.js";
import { drawnAt, tapped } from "../tap-targets.js";
import { loadScene } from "../scenes.js";
import { Camera } from "./camera.js";
import { follow } from "./following.js";
import { Frames } from "./frames.js";
import { frame } from "./framing.js";
import { basinsOf, boxRound } from "./projection.js";
import { MovingParts } from "./moving-parts.js";
import { sharedStage } from "./stage.js";

/** How long a lost context has to come back, while the page is in view. */
const RETURN_MS = 2500;

export function canShow() {
  return Boolean(sharedStage());
}

/**
 * Carve and paint a board's toy ahead of its game, unless another has the stage by then.
 * @param {string} line @param {Decor} decor
 */
export async function warmUp(line, decor) {
  const scene = await loadScene(line, "wide", new AbortController().signal);
  const stage = sharedStage();
  if (!stage || stage.canvas.isConnected) return;
  const toy = stage.toyFor(line, scene, decor);
  // The board gets most of the window.
  const viewport = { width: 0.8 * innerWidth, height: 0.9 * innerHeight };
  stage.cacheLand(toy, frame(viewport, toy.plan.whole, null).scale);
}

/** @implements {BoardView} */
export class MountainBoard {
  /** @type {Scene} */
  scene = NO_SCENE;
  /** @type {BoardView["ontap"]} */
  ontap = null;
  #stage = /** @type {NonNullable<ReturnType<typeof sharedStage>>} */ (sharedStage());
  /** These two come with the board. */
  #parts = /** @type {MovingParts} */ (/** @type {unknown} */ (undefined));
  #camera = new Camera(boxRound([[0, 0]], 1));
  /** @type {Shot} */
  #shot = { x: 0, y: 0, scale: 1, lean: 0, width: 1, height: 1, middle: [0, 0] };
  /** @type {Map<HTMLElement, number>} */
  #pins = new Map();
  #frames;
  #window = h("div", { class: "window" });
  control = iconButton("mountain", t("board.whole"), () => {
    // During a count the camera is close whatever was chosen, and a press brings the whole until the next step.
    const isWhole = this.#camera.isClose;
    this.#camera.relax();
    this.#showWhole(isWhole);
  });
  element = h(
    "div",
    { class: "board", "data-testid": "board", "data-view": "3d", "data-tappable": true },
    this.#window,
  );

  /** @param {AbortSignal} signal @param {() => void} onlost Called if the context is lost for good. */
  constructor(signal, onlost) {
    this.signal = signal;
    this.#frames = new Frames((now, ms, isSteady) => this.#draw(now, ms, isSteady), signal);
    this.control.hidden = true;
    this.element.addEventListener("click", ({ clientX, clientY, target }) => {
      // A pin lies over the creatures, so a tap on it pokes none.
      if (target instanceof Element && target.closest(".pin")) this.ontap?.([clientX, clientY]);
      else this.#tap([clientX, clientY]);
    });
    let timer = 0;
    const awaitContext = () => {
      clearTimeout(timer);
      if (this.#stage.isLost && !document.hidden)
        timer = setTimeout(() => this.#stage.isLost && onlost(), RETURN_MS);
    };
    this.#stage.canvas.addEventListener("webglcontextlost", awaitContext, { signal });
    this.#stage.canvas.addEventListener("webglcontextrestored", () => this.#fit(), { signal });
    document.addEventListener("visibilitychange", awaitContext, { signal });
    signal.addEventListener("abort", () => clearTimeout(timer));
  }

  /** @param {string} line */
  prepare(line) {
    return loadScene(line, "wide", this.signal);
  }

  /** @param {string} line @param {Decor} decor */
  async show(line, decor = {}) {
    const { signal } = this;
    const toy = this.#stage.toyFor(line, await this.prepare(line), decor);
    [this.scene, this.#parts, this.#camera] = [
      toy.plan.scene,
      new MovingParts(toy),
      new Camera(toy.plan.whole, basinsOf(toy.plan.scene)),
    ];
    const picture = h(
      "div",
      { role: "img", "aria-label": t("board.picture") },
      this.#stage.backdrop,
      this.#stage.canvas,
    );
    fill(this.#window, picture, this.#parts.rolling.marbles.element);
    let wasStill = isCameraStill();
    const onprefer = () => wasStill !== isCameraStill() && this.#showWhole((wasStill = !wasStill));
    this.#showWhole(wasStill);
    addEventListener("preferences", onprefer, { signal });
    reducedMotion.addEventListener("change", onprefer, { signal });
    const observer = new ResizeObserver(() => this.#fit());
    for (const element of [this.element, this.#window]) observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());
    this.#fit();
  }

  /** @type {BoardView["place"]} */
  place = (seats, sunk) => {
    this.#parts.rolling.marbles.show(seats, sunk);
    // The marbles' boxes are right at once, also in a tab that draws no frame.
    this.#pose(performance.now());
    this.#frames.wake();
  };

  /** @type {BoardView["mark"]} */
  mark = (marks) => {
    if (marks.length || this.#parts.glows.isLit) this.#frames.wake();
    this.#parts.glows.show(marks);
  };

  /** @type {BoardView["highlight"]} */
  highlight = (lit) => {
    this.#parts.glows.bright = lit;
    this.#frames.wake();
  };

  /** @type {BoardView["play"]} */
  play = async (timeline, onbeat, stop) => {
    await playBeats(
      timeline,
      this.signal,
      (beat, due) => {
        follow(this.#camera, beat, timeline, this.#parts.rolling.marbles, this.#glides);
        this.#parts.act(beat, due);
        this.#frames.wake();
        onbeat(beat);
      },
      stop,
    );
    if (!this.#camera.isCounting) this.#camera.relax();
  };

  /** @template {Target} T @param {Pixel} tap @param {T[]} targets */
  tapped(tap, targets) {
    return tapped(tap, this.#drawn(), targets);
  }

  /** @param {number} space */
  pixelOf(space) {
    return this.#stage.pixelOf(this.#parts.groundAt(middleOf(this.scene, space)), this.#shot);
  }

  /** @param {number} space @param {HTMLElement} element */
  pin(space, element) {
    const holder = h("div", { class: "pin" }, element);
    this.#pins.set(holder, space);
    this.#window.append(holder);
    this.#pose(performance.now());
    return () => {
      this.#pins.delete(holder);
      holder.remove();
    };
  }

  /** @type {BoardView["reveal"]} */
  reveal = (spaces, purpose = "play") => {
    const { marbles } = this.#parts.rolling;
    const points = spaces.map((space) => middleOf(this.scene, space));
    // A basin is wide, and its marbles may lie far from its middle.
    const held = marbles.all
      .filter(({ space }) => spaces.includes(space))
      .map((marble) => marbles.point(marble));
    // The flag tells the sea from the lake.
    const flag = this.#parts.toy.plan.props
      .filter(({ kind }) => kind === "flag" && spaces.includes(this.scene.places.length - 1))
      .map(({ at: [x, y] }) => /** @type {Point} */ ([x + 40, y]));
    if (purpose === "count") this.#camera.countAlong(points);
    else if (purpose === "stay") this.#camera.stayOn([...points, ...held, ...flag]);
    else this.#camera.lookAt([...points, ...held], purpose);
    this.#aim(0);
    this.#pose(performance.now());
    this.#frames.wake();
  };

  get #glides() {
    return this.#stage.quality.step.drawsLand && !isCameraStill();
  }

  /** @param {boolean} isWhole */
  #showWhole(isWhole) {
    this.#camera.isWhole = isWhole;
    this.control.setAttribute("aria-pressed", String(isWhole));
    fill(this.control, icon(isWhole ? "closer" : "mountain"));
    this.#frames.wake();
  }

  /** A poke is answered as well as the tap, never in its place. @param {Pixel} tap */
  #tap(tap) {
    if (this.scene === NO_SCENE) return;
    const { x, y, scale, middle } = this.#shot;
    /** @type {Point} */
    const point = [x + (tap[0] - middle[0]) / scale, y + (tap[1] - middle[1]) / scale];
    const poked = this.#parts.toy.creatures.find((creature) => creature.covers(point));
    if (poked?.poke(performance.now())) {
      sound.creature(poked.prop.kind);
      this.#frames.wake();
    }
    if (!poked || drawnAt(tap, this.#drawn())) this.ontap?.(tap);
  }

  /** @returns {Drawn[]} */
  #drawn() {
    const { scale } = this.#shot;
    /** @type {Drawn[]} */
    const marbles = [...this.#parts.drawn].map(([{ colour, space }, { middle, radius }]) => ({
      colour,
      space,
      at: this.#stage.pixelOf(middle, this.#shot),
      half: [radius * scale, radius * scale],
    }));
    return marbles.concat(
      this.scene.places.map(({ half }, space) => ({
        space,
        at: this.pixelOf(space),
        half: [half[0] * scale, half[1] * scale],
      })),
    );
  }

  #fit() {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const { clientWidth, clientHeight } = this.#window;
    if (!width || !height || this.scene === NO_SCENE) return;
    const camera = this.#camera;
    camera.viewport = { width, height };
    this.control.hidden = !camera.isCramped;
    Object.assign(this.#shot, {
      width: clientWidth,
      height: clientHeight,
      middle: [left + width / 2, top + height / 2],
    });
    this.#aim(0);
    this.#pose(performance.now());
    this.#frames.wake();
  }

  /** @param {number} ms @returns {boolean} Whether the camera is still on its way. */
  #aim(ms) {
    const { drawsLand } = this.#stage.quality.step;
    this.#frames.isThrifty = !drawsLand;
    const isGliding = this.#camera.advance(ms, this.#glides);
    Object.assign(this.#shot, this.#camera.now);
    // For tests, which wait for the camera.
    this.element.classList.toggle("close", this.#camera.isClose || this.#camera.hasScope || isGliding);
    if (!drawsLand) this.#stage.cacheLand(this.#parts.toy, this.#shot.scale);
    this.#stage.aim(this.#parts.toy, this.#shot);
    return isGliding;
  }

  /** Bring the toy, and the elements that stand for its parts, up to this time. @param {number} now */
  #pose(now) {
    const isMoving = this.#parts.pose(now, this.#frames);
    for (const [{ element }, { middle, radius }] of this.#parts.drawn)
      lay(element, this.#stage.pixelOf(middle, this.#shot), 2 * radius * this.#shot.scale);
    for (const [holder, space] of this.#pins) lay(holder, this.pixelOf(space), 100 * this.#shot.scale);
    return isMoving;
  }

  /** @param {number} now @param {number} ms @param {boolean} isSteady Whether a frame came just before this one. */
  #draw(now, ms, isSteady) {
    if (this.scene === NO_SCENE || this.#stage.isLost) return false;
    if (isSteady && this.#stage.quality.note(ms)) this.#fit();
    const [isGliding, isMoving] = [this.#aim(ms), this.#pose(now)];
    this.#stage.draw(this.#parts.toy, this.#shot);
    return isGliding || isMoving;
  }
}

function isCameraStill() {
  return preferences.camera === "still" || reducedMotion.matches;
}

/** @type {WeakMap<HTMLElement, number[]>} */
const laid = new WeakMap();

/** Most boxes lie still in most frames, and are left alone. @param {HTMLElement} element @param {Pixel} at @param {number} size */
function lay(element, [x, y], size) {
  const before = laid.get(element) ?? [Infinity];
  if ([x, y, size].every((part, index) => Math.abs(part - before[index]) < 0.5)) return;
  laid.set(element, [x, y, size]);
  element.style.transform = `translate(${x - size / 2}px, ${y - size / 2}px)`;
  if (size !== before[2]) element.style.setProperty("--piece", `${size}px`);
}
