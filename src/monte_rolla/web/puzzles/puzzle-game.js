// A try at a puzzle, as a game. Python plays each step; going back needs only the views that it has given.

/** @import {PlayRequest} from "../backend/backend.js" */
/** @import {PuzzleView, View} from "../backend/types.js" */
/** @import {GameSource} from "../game/connection.js" */

/** @typedef {{die: number, origin: number}} Spent A die, by its place in the hand, and the marble that it moved. */

/** @implements {GameSource} */
export class PuzzleGame {
  online = true;
  onchange = () => {};
  /** @type {Spent[]} */
  spent = [];
  /** The die that has been tapped, by its place. @type {number | undefined} */
  chosen;
  /** Whether the chosen die's move is on its way. */
  isWaiting = false;
  /** @type {View["last"]} */
  #last = null;
  #seq = 0;
  #views;

  /** @param {PuzzleView} first @param {(steps: {face: number, origin: number}[]) => Promise<PuzzleView>} play */
  constructor(first, play) {
    this.#views = [first];
    this.hand = first.dice;
    this.play = play;
  }

  get now() {
    return this.#views[this.spent.length];
  }

  /** What the chosen die can do. */
  get choice() {
    return this.now.choices.find(({ face }) => face === this.hand[this.chosen ?? -1]);
  }

  /** @returns {View} */
  get latest() {
    const { choice } = this;
    const offer = { dice: choice ? [choice.face] : [], moves: choice?.moves ?? [] };
    return { ...this.now.view, ...offer, seq: this.#seq, last: this.#last };
  }

  /** How many of her steps still lead to the solution. */
  get goodSteps() {
    const isGood = this.#views.map(({ choices }) => choices.some(({ good }) => good.length));
    return isGood.slice(0, this.spent.length + 1).lastIndexOf(true);
  }

  /** @param {number} die */
  isSpent(die) {
    return this.spent.some((each) => each.die === die) || (this.isWaiting && die === this.chosen);
  }

  /** @param {number} die */
  choose(die) {
    if (this.isWaiting || this.isSpent(die) || die === this.chosen || this.now.outcome !== "open") return;
    this.chosen = die;
    // A gap in the numbers makes the play area show it without acting anything out.
    this.#change(2, null);
  }

  /** @param {PlayRequest} request */
  async act({ origin }) {
    if (this.chosen === undefined || typeof origin !== "number") return;
    const spent = [...this.spent, { die: this.chosen, origin }];
    this.isWaiting = true;
    try {
      const steps = spent.map((each) => ({ face: this.hand[each.die], origin: each.origin }));
      this.#views[spent.length] = await this.play(steps);
    } finally {
      this.isWaiting = false;
    }
    [this.spent, this.chosen] = [spent, undefined];
    this.#change(1, this.now.view.last);
  }

  /** @param {number} steps How many of them stay. */
  goBack(steps) {
    if (this.isWaiting || this.now.outcome === "solved" || steps < 0 || steps >= this.spent.length) return;
    [this.spent, this.chosen] = [this.spent.slice(0, steps), undefined];
    this.#change(1, { kind: "undo", colour: null, events: [] });
  }

  /** @param {number} further @param {View["last"]} last */
  #change(further, last) {
    this.#seq += further;
    this.#last = last;
    this.onchange();
  }
}
