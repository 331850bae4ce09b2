// A board being edited. Every change keeps it valid, by the limits that the server gave.

/**
 * @typedef {{shortest: number, longest: number, most_waves: number}} Limits
 * @typedef {{symbol: string, id: symbol}} Space Its `id` stays while others are added and removed.
 * @typedef {{slopes: Space[][], origin: symbol}} State
 */

/** @type {Record<string, string>} */
export const SYMBOLS = { meadow: ".", double: "2", stone: "o", wave: "~" };

export class Draft {
  /** @type {State[]} */
  #earlier = [];
  /** @type {State} */
  #now;

  /** @param {string} line @param {Limits} limits */
  constructor(line, limits) {
    this.#now = { slopes: slopesOf(line), origin: Symbol() };
    this.limits = limits;
  }

  get slopes() {
    return this.#now.slopes.map((spaces) => spaces.map((space) => space.symbol).join(""));
  }

  get line() {
    return this.slopes.join("/");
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
      return spaces.map(({ symbol, id }, index) => {
        const kind = Object.keys(SYMBOLS).find((name) => SYMBOLS[name] === symbol) ?? "";
        return { id, slope, index, kind, number: number++ };
      });
    });
  }

  /**
   * Put a space, or none, in place of `count` spaces.
   * @param {number} slope @param {number} index @param {0 | 1} count @param {string} [symbol]
   * @returns {keyof Limits | undefined} The limit that forbids it, if one does.
   */
  splice(slope, index, count, symbol) {
    const slopes = this.#now.slopes.map((spaces) => [...spaces]);
    const changed = slopes[slope];
    changed.splice(index, count, ...(symbol ? [{ symbol, id: count ? changed[index].id : Symbol() }] : []));
    if (changed.length < this.limits.shortest) return "shortest";
    if (changed.length > this.limits.longest) return "longest";
    if (changed.filter((space) => space.symbol === SYMBOLS.wave).length > this.limits.most_waves)
      return "most_waves";
    this.#become({ slopes, origin: this.origin });
  }

  /** @param {string} line One that the server has checked. @param {boolean} isAnother Not an edit of this mountain. */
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
