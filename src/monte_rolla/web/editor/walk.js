// A board as far as it has been walked from the pond: a line whose last slope is still growing. It is pure.

/** @import {Catalogue} from "../backend/types.js" */

const SLOPES = 4;

export class Walk {
  line = "";

  /** @param {Pick<Catalogue, "symbols" | "limits">} catalogue @param {string} walked Taken as far as it can be. */
  constructor({ symbols, limits }, walked) {
    this.kinds = Object.fromEntries(symbols);
    this.limits = limits;
    for (const step of walked) if (this.take(step)) break;
  }

  get slopes() {
    return this.line.split("/");
  }

  get isOnLastSlope() {
    return this.slopes.length === SLOPES;
  }

  /** A space, or with "/" the end of a slope. Gives the limit that refuses it, if any does. @param {string} step */
  take(step) {
    const limit = this.limitOn(step);
    if (step === "/" ? this.isOnLastSlope : !(step in this.kinds)) return "bad-step";
    if (!limit) this.line += step;
    return limit;
  }

  /** @param {string} step @returns {"shortest_slope" | "longest_slope" | "most_waves" | undefined} */
  limitOn(step) {
    const slope = [...(this.slopes.at(-1) ?? "")];
    if (step === "/") return slope.length < this.limits.shortest_slope ? "shortest_slope" : undefined;
    if (slope.length >= this.limits.longest_slope) return "longest_slope";
    const waves = slope.filter((symbol) => this.kinds[symbol] === "wave").length;
    return this.kinds[step] === "wave" && waves >= this.limits.most_waves ? "most_waves" : undefined;
  }

  back() {
    this.line = this.line.slice(0, -1);
  }
}
