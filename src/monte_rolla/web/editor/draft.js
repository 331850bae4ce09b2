// A board being edited. Every change keeps it valid, by the limits that the server gave.

/** @typedef {{shortest: number, longest: number, most_waves: number}} Limits */

/** @type {Record<string, string>} */
export const SYMBOLS = { meadow: ".", double: "2", stone: "o", wave: "~" };

export class Draft {
  /** @type {string[]} */
  #earlier = [];

  /** @param {string} line @param {Limits} limits */
  constructor(line, limits) {
    this.line = line;
    this.limits = limits;
  }

  get slopes() {
    return this.line.split("/");
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** Every space but the basins, with its number on the path. */
  get spaces() {
    let number = 0;
    return this.slopes.flatMap((symbols, slope) => {
      // The pond comes before the first slope, and the lake before the third.
      if (slope % 2 === 0) number++;
      return [...symbols].map((symbol, index) => {
        const kind = Object.keys(SYMBOLS).find((name) => SYMBOLS[name] === symbol) ?? "";
        return { slope, index, kind, number: number++ };
      });
    });
  }

  /**
   * Put `symbols` in place of `count` spaces.
   * @param {number} slope @param {number} index @param {number} count @param {string} symbols
   * @returns {keyof Limits | undefined} The limit that forbids it, if one does.
   */
  splice(slope, index, count, symbols) {
    const { slopes, limits } = this;
    const changed = slopes[slope].slice(0, index) + symbols + slopes[slope].slice(index + count);
    if (changed.length < limits.shortest) return "shortest";
    if (changed.length > limits.longest) return "longest";
    if (changed.split(SYMBOLS.wave).length - 1 > limits.most_waves) return "most_waves";
    slopes[slope] = changed;
    this.replace(slopes.join("/"));
  }

  /** @param {string} line One that the server has checked. */
  replace(line) {
    if (line !== this.line) this.#earlier.push(this.line);
    this.line = line;
  }

  undo() {
    this.line = this.#earlier.pop() ?? this.line;
  }
}
