// The ending is for everyone: all the animals ride the last river into the sea, and the best splash is shown again.

/** @import {GameHistory, View} from "../backend/types.js" */
/** @import {PlayArea} from "./play-area.js" */
import { backend } from "../backend/backend.js";
import { h } from "../ui/dom.js";
import { picture } from "../ui/icons.js";
import { isStill, paced, pause, sleep } from "../ui/pace.js";
import { sound } from "../audio/sound.js";
import { announce, told } from "../audio/voice.js";
import { Animal } from "./animal.js";
import { ridersOf } from "./moods.js";
import { spotlight } from "./triumph.js";

const RIDE_MS = 1900;
const APART_MS = 480;
const CHEER_MS = 2600;
/** Even with no motion, the tap that won must not go on to start the next game. */
const LEAST_MS = 1500;
const RIVER_POINTS = 22;
/** Each swimmer's width, and how far right their row lies. The flat sea is the narrower. */
const ROWS = { flat: [104, -30], "3d": [142, 66] };

export class Ending {
  #stop = new AbortController();
  #unpin;
  #seats;
  #isNearSea;

  /** @param {Pick<PlayArea, "board" | "animals" | "element" | "signal" | "replay">} parts @param {View} view @param {boolean} isNews Otherwise the animals are in the sea already. */
  constructor(parts, view, isNews) {
    const { places, rivers } = parts.board.scene;
    const sea = places[places.length - 1];
    const order = [...view.seats].sort(
      (a, b) => Number(b.colour === view.winner) - Number(a.colour === view.winner),
    );
    const [width, aside] = ROWS[parts.board.element.dataset.view === "flat" ? "flat" : "3d"];
    this.parts = parts;
    this.swimmers = order.map(({ colour }, index) => {
      const animal = new Animal(colour, "cheer").wear(index ? parts.animals.hatOn(colour) : "crown");
      const element = h("div", { class: "swimming" }, animal.element, picture("swim-ring", "ring"));
      const berth = [width * (index - (order.length - 1) / 2) + aside, 0.95 * sea.half[1]];
      const way = rivers[rivers.length - 1].slice(-RIVER_POINTS).map(([x, y]) => [x - sea.x, y - sea.y]);
      element.style.transform = poseAt(berth, width);
      return { animal, element, way: [...way, berth].map((point) => poseAt(point, width)) };
    });
    // Whoever rides first is the nearest, and is drawn last.
    const drawn = this.swimmers.map(({ element }) => element).reverse();
    this.#unpin = parts.board.pin(places.length - 1, h("div", { class: "parade" }, spotlight(), ...drawn));
    this.#lookAtSea();
    this.#seats = view.seats;
    this.#isNearSea = !isNews || isStill();
    this.sinkMarbles();
    if (isNews) sound.fanfare();
    /** Resolves when the animals are in the sea. There is none if they are there already. */
    this.ride = this.#isNearSea ? undefined : this.#ride();
    /** Resolves when there is nothing more to see. */
    this.over = Promise.all([this.ride && this.#replayBestSplash(view), sleep(isNews ? LEAST_MS : 0)]);
  }

  end() {
    this.#stop.abort();
    this.#unpin();
  }

  /** Once the animals are near the sea, their marbles make room for them. */
  sinkMarbles() {
    const { board } = this.parts;
    if (this.#isNearSea && !this.#stop.signal.aborted)
      board.place(this.#seats, board.scene.places.length - 1);
  }

  #lookAtSea() {
    const sea = this.parts.board.scene.places.length - 1;
    this.parts.board.reveal([sea, sea - 1, sea - 2], "cascade");
  }

  async #ride() {
    const { parts, swimmers } = this;
    sound.river(paced(RIDE_MS) / 1000);
    parts.element.classList.add("riding");
    const rides = swimmers.map(({ animal, element, way }, index) => {
      const frames = way.map((transform, step) => ({
        transform,
        opacity: Math.min(1, step / 3),
        offset: step === way.length - 1 ? 1 : (0.8 * step) / way.length,
      }));
      animal.feel("laugh");
      const ride = element.animate(frames, {
        duration: paced(RIDE_MS),
        delay: paced(index * APART_MS),
        easing: "ease-in",
        fill: "backwards",
      });
      ride.onfinish = () => {
        sound.plop(index);
        animal.feel("cheer");
      };
      return ride.finished;
    });
    parts.animals.feel(this.#seats.map(({ colour }) => [colour, "cheer"]));
    await pause(RIDE_MS / 2, parts.signal);
    this.#isNearSea = true;
    this.sinkMarbles();
    await Promise.all(rides);
    parts.signal.throwIfAborted();
    parts.element.classList.remove("riding");
  }

  /** @param {View} view */
  async #replayBestSplash(view) {
    const { parts } = this;
    // The ending does without a splash that cannot be fetched.
    const history = backend.listTurns(view.id).catch(() => undefined);
    await this.ride;
    await pause(CHEER_MS, parts.signal);
    const splash = bestSplash(await history);
    if (splash) await told();
    if (!splash || this.#stop.signal.aborted || parts.signal.aborted) return;
    announce("news", { key: "finish.replay" });
    parts.element.classList.add("replaying");
    await parts.replay(
      view.seats.map(({ colour }) => ({ colour, marbles: splash.before[colour] })),
      splash.events,
    );
    parts.element.classList.remove("replaying");
    this.sinkMarbles();
    if (!this.#stop.signal.aborted) this.#lookAtSea();
  }
}

/** The box of a pin is 100 units wide, so its percentages are units. @param {number[]} point @param {number} width */
const poseAt = ([x, y], width) => `translate(${x}%, ${y}%) scale(${width / 100})`;

/** The move that sent the most marbles down a river, and of those the furthest. @param {GameHistory | undefined} history */
function bestSplash(history) {
  const splashes = (history?.turns ?? []).flatMap(({ events }, index, turns) => {
    const riders = ridersOf(events);
    const before = turns[index - 1]?.marbles ?? history?.start;
    return riders.length
      ? [{ events, before, size: 100 * riders.length + Math.abs(riders[0].to - riders[0].space) }]
      : [];
  });
  return splashes.sort((a, b) => b.size - a.size).at(0);
}
