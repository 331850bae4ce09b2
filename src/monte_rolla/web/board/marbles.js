// The marbles on a board: which lies where, and which of them a beat is about.

/** @import {Colour} from "../backend/types.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Hop, MarbleOn, Ride, RollBack} from "./timeline.js" */
/** @import {BoardView} from "./board-view.js" */
import { h } from "../ui/dom.js";

/**
 * @typedef {object} Marble
 * @property {Colour} colour
 * @property {number} berth Its own slot in every basin, so that no marble hides another.
 * @property {number} space
 * @property {number} slot
 * @property {HTMLElement} element
 */

export class Marbles {
  element = h("div", { class: "pieces" });
  /** @type {Marble[]} */
  all = [];
  /** The marble that hopped last. It may pass over its twin, or land on it. @type {Marble | undefined} */
  mover;
  /** @type {Marble[]} */
  riders = [];
  /** @type {Marble | undefined} */
  #thrown;

  /**
   * @param {Pick<BoardView, "scene">} board @param {(colour: Colour) => HTMLElement} elementFor
   * @param {(marble: Marble) => void} onput
   */
  constructor(board, elementFor, onput) {
    this.board = board;
    this.elementFor = elementFor;
    this.onput = onput;
  }

  /** Put the marbles on these spaces, moving as few as possible. @param {{colour: Colour, marbles: number[]}[]} seats @param {number} [sunk] */
  show(seats, sunk) {
    const colours = seats.map((seat) => seat.colour);
    if (colours.length * 2 !== this.all.length || !this.all.every(({ colour }) => colours.includes(colour)))
      this.#create(colours);
    // A move may have been cut short, and the next must not take up its marbles.
    this.mover = this.#thrown = undefined;
    for (const marble of this.all) marble.element.classList.remove("moving");
    const moves = seats.flatMap(({ colour, marbles: [a, b] }) => {
      const [first, second] = this.all.filter((marble) => marble.colour === colour);
      const crossed = first.space !== a && second.space !== b && (first.space === b || second.space === a);
      return [
        { marble: first, space: crossed ? b : a },
        { marble: second, space: crossed ? a : b },
      ].filter(({ marble, space }) => marble.space !== space);
    });
    for (const { marble } of moves) marble.space = -1;
    for (const { marble, space } of moves) this.put(marble, space);
    // One that kept its space may still be where a hop left it: in the river, or on top of another.
    for (const marble of this.all) {
      marble.element.classList.toggle("sunk", marble.space === sunk);
      this.onput(marble);
    }
  }

  /** @param {Colour} colour @param {number} space @param {Marble} [except] */
  find(colour, space, except) {
    const found = this.all.find((each) => each.colour === colour && each.space === space && each !== except);
    if (!found) throw new Error(`no ${colour} marble on ${space}`);
    return found;
  }

  /** The slot that a marble would take on a space. @param {Marble} marble @param {number} space @param {Colour} [victim] */
  slotOn(marble, space, victim) {
    if (victim) return this.find(victim, space).slot;
    const { slots } = this.board.scene.places[space];
    if (slots.length > 2) return marble.berth;
    const taken = this.all
      .filter((other) => other !== marble && other.space === space)
      .map((other) => other.slot);
    return slots.length === 2 && taken.includes(0) ? 1 : 0;
  }

  /** @param {{space: number, slot: number}} marble @returns {Point} */
  point({ space, slot }) {
    return this.board.scene.places[space].slots[slot];
  }

  /** @param {{space: number}} marble */
  size({ space }) {
    return this.board.scene.places[space].size;
  }

  /** @param {Marble} marble @param {number} space */
  put(marble, space, slot = this.slotOn(marble, space)) {
    Object.assign(marble, { space, slot });
    marble.element.dataset.space = String(space);
    this.onput(marble);
  }

  /** @param {MarbleOn} marble */
  about({ colour, space }) {
    return this.mover?.colour === colour && this.mover.space === space
      ? this.mover
      : this.find(colour, space);
  }

  /** @param {MarbleOn} on */
  lift(on) {
    const marble = (this.mover = this.about(on));
    marble.element.classList.add("moving");
    return marble;
  }

  /** @param {Hop} hop */
  hop({ marble: on, victim }) {
    const marble = this.lift(on);
    this.put(marble, on.space + 1, this.slotOn(marble, on.space + 1, victim));
    return marble;
  }

  /** Gives the marble, and each place on its way. @param {RollBack} beat */
  rollBack({ marble: { colour, space }, to }) {
    const marble = this.find(colour, space);
    const first = { space, slot: marble.slot };
    const between = Array.from({ length: Math.abs(to - space) - 1 }, (_, step) => ({
      space: space + (step + 1) * Math.sign(to - space),
      slot: 0,
    }));
    this.put(marble, to);
    return { marble, way: [first, ...between, { space: to, slot: marble.slot }] };
  }

  /** It keeps its space until it rides. @param {MarbleOn} victim */
  throw({ colour, space }) {
    this.#thrown = this.find(colour, space, this.mover);
    this.mover?.element.classList.remove("moving");
    this.#thrown.element.classList.add("moving");
    return this.#thrown;
  }

  /** @param {Ride} ride */
  ride({ riders, basin }) {
    this.riders = riders.map((rider, index) => (index === 0 && this.#thrown) || this.about(rider));
    this.#thrown = undefined;
    for (const marble of this.riders) this.put(marble, basin);
    return this.riders;
  }

  /** @param {Colour[]} colours */
  #create(colours) {
    this.all = colours.flatMap((colour, seat) =>
      [0, 1].map((which) => {
        const element = this.elementFor(colour);
        Object.assign(element.dataset, { testid: "marble", colour });
        return { colour, berth: 2 * seat + which, space: -1, slot: 0, element };
      }),
    );
    this.element.replaceChildren(...this.all.map((marble) => marble.element));
  }
}
