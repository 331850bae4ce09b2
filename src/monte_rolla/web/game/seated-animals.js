// The animals round the board: each in its seat, and the one whose turn it is in the tray too.

/** @import {Colour} from "../backend/types.js" */
/** @import {Pixel} from "../board/board-view.js" */
/** @import {Mood} from "./animal.js" */
import { sound } from "../audio/sound.js";
import { Animal } from "./animal.js";

const MOOD_MS = 2000;
/** A gasp lasts until the ride's end replaces it, unless the ride is cut short. */
const GASP_MS = 8000;

export class AnimalGroup {
  /** @type {Map<string, Animal>} */
  #animals = new Map();
  /** @type {Map<Colour, number>} */
  #timers = new Map();
  /** @type {(colour: Colour) => string | undefined} */
  hatOn = () => undefined;

  /** @param {Colour} colour @param {"seat" | "tray"} place */
  animal(colour, place) {
    const animal = this.#animals.get(`${colour} ${place}`) ?? new Animal(colour);
    this.#animals.set(`${colour} ${place}`, animal);
    return animal.wear(this.hatOn(colour)).element;
  }

  /** @param {[Colour, Mood][]} moods */
  feel(moods) {
    for (const [colour, mood] of moods) {
      for (const animal of this.#animals.values()) if (animal.colour === colour) animal.feel(mood);
      clearTimeout(this.#timers.get(colour));
      if (mood === "calm") continue;
      if (mood === "laugh") sound.giggle();
      this.#timers.set(
        colour,
        setTimeout(() => this.feel([[colour, "calm"]]), mood === "gasp" ? GASP_MS : MOOD_MS),
      );
    }
  }

  /** A move is about to begin. */
  attend() {
    for (const animal of this.#animals.values()) animal.measure();
  }

  /** @param {Pixel | null} pixel */
  watch(pixel) {
    for (const animal of this.#animals.values()) animal.lookAt(pixel);
  }
}
