// A move, acted out from its events.

/** @import {GameEvent, Point} from "../types.js" */
/** @import {Board} from "./board.js" */
/** @import {Marble} from "./marbles.js" */
import { isStill, paced, pause } from "../shell/pace.js";
import { sound } from "../shell/sound.js";
import { SIZE, TICK_MS, planCascade, stepOf } from "./cascade.js";
import { knock, ripple, splash } from "./effects.js";
import { leap, pose } from "./pose.js";

const HOP_MS = 330;
const LONGEST_WALK_MS = 4200;
const THROW_MS = 520;
const SHARES = Array.from({ length: 9 }, (_, index) => index / 8);

/** @param {Marble} marble @param {Point} from @param {Point} to @param {number} size @param {number} ms */
function jump(marble, from, to, size, ms, height = 42, turn = 0) {
  const frames = SHARES.map((share) => ({
    transform: pose(
      leap(from, to, share, height),
      size * (1 + 0.3 * Math.sin(Math.PI * share)),
      turn * share,
    ),
  }));
  marble.element.animate(frames, paced(ms));
}

/**
 * One hop, to the next space.
 * @param {Board} board @param {Marble} marble @param {number} count How many hops came before it.
 * @param {Marble} [victim] The marble whose place it takes.
 */
export async function hop(board, marble, count, victim, ms = HOP_MS) {
  const { marbles } = board;
  const from = marbles.point(marble);
  marbles.put(marble, marble.space + 1, victim?.slot);
  jump(marble, from, marbles.point(marble), marbles.size(marble), ms * 0.8);
  await pause(ms * 0.8, board.signal);
  sound.hop(count);
  await pause(ms * 0.2, board.signal);
}

/**
 * @param {Board} board @param {GameEvent[]} events
 * @param {{walked?: Marble, onriver?: () => void}} options `walked` has been counted to its landing already.
 */
export async function actOut(board, events, { walked, onriver } = {}) {
  const [step] = events;
  const fall = events.find((event) => event.kind === "fell-in");
  if (isStill()) {
    onriver?.();
    if (fall) sound.splash();
    else sound.hop(0);
    return;
  }
  const { marbles } = board;
  const mover = walked ?? marbles.find(step.colour, step.space);
  const captured = events.find((event) => event.kind === "captured");
  const victim = captured && marbles.find(captured.colour, captured.space, mover);
  const ms = Math.min(HOP_MS, LONGEST_WALK_MS / (step.to - step.space));
  mover.element.classList.add("moving");
  while (mover.space < step.to) {
    await hop(board, mover, mover.space - step.space, mover.space + 1 === step.to ? victim : undefined, ms);
  }
  if (victim) marbles.put(mover, step.to, victim.slot);
  mover.element.classList.remove("moving");
  onriver?.();
  if (fall) {
    const swept = events
      .filter((event) => event.kind === "swept")
      .map((e) => marbles.find(e.colour, e.space));
    await tumble(board, victim ?? mover, swept, fall.to, Boolean(victim));
  } else if (events.some((event) => event.kind === "arrived")) {
    splash(board, marbles.point(mover), 5);
    sound.plop(0);
  }
  if (events.some((event) => event.kind === "arrived" && board.kind(event.to) === "sea")) sound.home();
}

/** @param {Board} board @param {Marble} fallen @param {Marble[]} swept @param {number} basin @param {boolean} thrown */
async function tumble(board, fallen, swept, basin, thrown) {
  const { marbles, signal } = board;
  // A marble thrown from a stone falls in beside its captor, not under it.
  const skipped = thrown && board.kind(fallen.space) === "stone" ? 2 : 0;
  const downstream = () => board.downstream(fallen.space).slice(skipped);
  fallen.element.classList.add("moving");
  if (thrown) {
    knock(board, marbles.point(fallen));
    sound.knock();
    fallen.element.style.transform = pose(downstream()[0], SIZE);
    jump(fallen, marbles.point(fallen), downstream()[0], SIZE, THROW_MS, 130, 360);
    await pause(THROW_MS, signal);
  }
  const river = downstream();
  splash(board, river[0]);
  sound.splash();

  const place = board.picture.places[basin];
  const riding = [fallen, ...swept];
  const riders = riding.map((marble) => ({
    from: marbles.point(marble),
    along: Math.max(0, river.length - board.downstream(marble.space).length) * stepOf(river),
    rest: place.slots[marble.berth],
    restSize: place.size,
  }));
  const { frames, beats } = planCascade(river, riders);
  const ms = frames[0].length * TICK_MS;
  riding.forEach((marble, index) => {
    marbles.put(marble, basin);
    const keyframes = frames[index].map(({ at, size, turn }) => ({ transform: pose(at, size, turn) }));
    marble.element.animate(keyframes, paced(ms));
  });
  sound.river(paced(ms) / 1000);
  let plops = 0;
  const effects = {
    wake: (/** @type {Point} */ at) => ripple(board, at),
    knock(/** @type {Point} */ at) {
      knock(board, at);
      sound.knock();
    },
    plop(/** @type {Point} */ at) {
      splash(board, at, 3);
      sound.plop(plops++);
    },
  };
  for (const { kind, tick, at } of beats)
    setTimeout(() => signal.aborted || effects[kind](at), paced(tick * TICK_MS));
  await pause(ms + 350, signal);
  fallen.element.classList.remove("moving");
}
