// The marbles on the board, and where each lies.

/** @import {Colour} from "../../backend/types.js" */
/** @import {Point} from "../geometry.js" */
/** @import {FlatBoard} from "./flat-board.js" */
import { h } from "../../shell/dom.js";
import { art } from "../../shell/icons.js";
import { pose } from "./pose.js";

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

  /** @param {FlatBoard} board */
  constructor(board) {
    this.board = board;
  }

  /** Put the marbles on these spaces, moving as few as possible. @param {{colour: Colour, marbles: number[]}[]} seats */
  show(seats) {
    if (!this.all.length) this.#create(seats.map((seat) => seat.colour));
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
  }

  /** @param {Colour} colour @param {number} space @param {Marble} [except] */
  find(colour, space, except) {
    const found = this.all.find((each) => each.colour === colour && each.space === space && each !== except);
    if (!found) throw new Error(`no ${colour} marble on ${space}`);
    return found;
  }

  /** The slot that a marble would take on a space. @param {Marble} marble @param {number} space */
  slotOn(marble, space) {
    const { slots } = this.board.scene.places[space];
    if (slots.length > 2) return marble.berth;
    const taken = this.all
      .filter((other) => other !== marble && other.space === space)
      .map((other) => other.slot);
    return slots.length === 2 && taken.includes(0) ? 1 : 0;
  }

  /** @param {Marble} marble @returns {Point} */
  point({ space, slot }) {
    return this.board.scene.places[space].slots[slot];
  }

  /** @param {Marble} marble */
  size({ space }) {
    return this.board.scene.places[space].size;
  }

  /** @param {Marble} marble @param {number} space */
  put(marble, space, slot = this.slotOn(marble, space)) {
    Object.assign(marble, { space, slot });
    marble.element.dataset.space = String(space);
    marble.element.style.transform = pose(this.point(marble), this.size(marble));
  }

  redraw() {
    for (const marble of this.all) {
      for (const animation of marble.element.getAnimations()) animation.cancel();
      this.put(marble, marble.space, marble.slot);
    }
  }

  /** @param {Colour[]} colours */
  #create(colours) {
    this.all = colours.flatMap((colour, seat) =>
      [0, 1].map((which) => {
        const element = art(`${colour}-marble`, "piece marble");
        Object.assign(element.dataset, { testid: "marble", colour });
        return { colour, berth: 2 * seat + which, space: -1, slot: 0, element };
      }),
    );
    this.element.replaceChildren(...this.all.map((marble) => marble.element));
  }
}
