// The marbles that a child has put on her mountain. They keep to their spaces while she changes others.

/** @import {Draft} from "../editor/draft.js" */
import { catalogue } from "../backend/catalogue.js";

/** @typedef {Draft["spaces"][0]} Space */

const ROOM = /** @type {Record<string, number>} */ ({ wave: 0, double: 2 });
const roomOn = (/** @type {Space} */ { kind }) => ROOM[kind] ?? 1;

export class ToyMarbles {
  /** Each one's space, or nothing in the pond, colour by colour and round again. One more never leaves the pond but to be dropped. @type {(symbol | undefined)[]} */
  #places = Array(2 * catalogue.colours.length - 1).fill(undefined);
  /** With none left in the pond, this one is picked up next. */
  #oldest = 0;

  /** Put one on a space, or if that is full take its marbles back. @param {Space} space */
  toggle(space) {
    const places = this.#places;
    if (places.filter((id) => id === space.id).length >= roomOn(space))
      this.#places = places.map((id) => (id === space.id ? undefined : id));
    else
      places[places.includes(undefined) ? places.indexOf(undefined) : this.#oldest++ % places.length] =
        space.id;
  }

  /** One whose space has gone, or has no room for it, is back in the pond. @param {Space[]} spaces */
  seats(spaces) {
    const standing = this.#places.map((id, index, all) => {
      const space = spaces.find((each) => each.id === id);
      return space && all.slice(0, index).filter((other) => other === id).length < roomOn(space)
        ? space
        : undefined;
    });
    this.#places = standing.map((space) => space?.id);
    return catalogue.colours.map((colour, seat, { length }) => ({
      colour,
      marbles: [seat, seat + length].map((index) => standing[index]?.number ?? 0).sort((a, b) => a - b),
    }));
  }
}
