// A board being edited, and the boards that it has been. Whether a line is a board is for the backend to say.

/** @import {Kind} from "../backend/types.js" */

/**
 * @typedef {{symbol: string, id: symbol}} Space Its `id` stays while others are added and removed.
 * @typedef {{slopes: Space[][], origin: symbol}} State
 */

export class Draft {
  /** @type {State[]} */
  #earlier = [];
  /** @type {State} */
  #now;

  /** @param {string} line @param {Record<string, Kind>} kinds What each symbol stands for. */
  constructor(line, kinds) {
    this.#now = { slopes: slopesOf(line), origin: Symbol() };
    this.kinds = kinds;
  }

  get slopes() {
    return this.line.split("/");
  }

  get line() {
    return lineOf(this.#now.slopes);
  }

  /** Stays the same through edits, and changes when another mountain takes this one's place. */
  get origin() {
    return this.#now.origin;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** Every space but the basins, with its number on the path. */
  get spaces() {
    let number = 0;
    return this.#now.slopes.flatMap((spaces, slope) => {
      // The pond comes before the first slope, and the lake before the third.
      if (slope % 2 === 0) number++;
      return spaces.map(({ symbol, id }, index) => ({
        id,
        slope,
        index,
        kind: this.kinds[symbol],
        number: number++,
      }));
    });
  }

  /**
   * The line with a space of this kind, or none, in place of `count` spaces. The draft changes only on `accept`.
   * @param {number} slope @param {number} index @param {0 | 1} count @param {Kind} [kind]
   */
  propose(slope, index, count, kind) {
    const slopes = this.#now.slopes.map((spaces) => [...spaces]);
    const symbol = Object.keys(this.kinds).find((each) => this.kinds[each] === kind);
    const id = count ? slopes[slope][index].id : Symbol();
    slopes[slope].splice(index, count, ...(symbol ? [{ symbol, id }] : []));
    return { line: lineOf(slopes), accept: () => this.#become({ slopes, origin: this.origin }) };
  }

  /** @param {string} line One that the backend has passed. @param {boolean} isAnother Not an edit of this mountain. */
  replace(line, isAnother = false) {
    if (line !== this.line)
      this.#become({ slopes: slopesOf(line), origin: isAnother ? Symbol() : this.origin });
  }

  undo() {
    this.#now = this.#earlier.pop() ?? this.#now;
  }

  /** @param {State} state */
  #become(state) {
    this.#earlier.push(this.#now);
    this.#now = state;
  }
}

/** @param {string} line */
function slopesOf(line) {
  return line.split("/").map((slope) => [...slope].map((symbol) => ({ symbol, id: Symbol() })));
}

/** @param {Space[][]} slopes */
function lineOf(slopes) {
  return slopes.map((spaces) => spaces.map((space) => space.symbol).join("")).join("/");
}
