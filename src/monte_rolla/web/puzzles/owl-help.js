// The owl helps by degrees, from where the child now is: back to the last good position, which die, which marble.

/** @import {PlayArea} from "../game/play-area.js" */
/** @import {DiceHand} from "./dice-hand.js" */
/** @import {PuzzleGame} from "./puzzle-game.js" */
import { announce } from "../audio/voice.js";
import { adviceSign } from "../game/hints.js";

export class OwlHelp {
  /** Whether she has had to show a marble. */
  hasShownMarble = false;
  /** The die that she has pointed at, in this position. @type {number | undefined} */
  #die;
  #wantsMarble = false;

  /** @param {PuzzleGame} game @param {DiceHand} dice @param {Pick<PlayArea, "hints" | "board" | "commentary">} parts */
  constructor(game, dice, parts) {
    this.game = game;
    this.dice = dice;
    this.parts = parts;
  }

  /** The marbles have moved. */
  forget() {
    [this.#die, this.#wantsMarble] = [undefined, false];
  }

  ask() {
    const { game } = this;
    if (game.isWaiting || game.now.outcome !== "open") return;
    if (game.goodSteps < game.spent.length) {
      this.parts.commentary.isSilent = true;
      game.goBack(game.goodSteps);
      return void announce("news", { key: "puzzle.back" });
    }
    const isGood = (/** @type {number} */ die) =>
      !game.isSpent(die) && game.now.choices.some(({ face, good }) => face === game.hand[die] && good.length);
    const own = game.chosen !== undefined && isGood(game.chosen) ? game.chosen : undefined;
    this.#wantsMarble = own !== undefined || this.#die !== undefined;
    this.#die = own ?? this.#die ?? [...game.hand.keys()].find(isGood);
    this.hasShownMarble ||= this.#wantsMarble;
    if (this.#wantsMarble && this.#die !== undefined) game.choose(this.#die);
    this.point();
    announce("answer", { key: this.#wantsMarble ? "puzzle.this-marble" : "puzzle.this-die" });
  }

  /** Show what she has advised, again whenever the tray has been laid out anew. */
  point() {
    const [{ game }, { hints, board }] = [this, this.parts];
    hints.clear();
    if (this.#die === undefined) return;
    if (game.chosen !== this.#die) return this.dice.buttons[this.#die].append(adviceSign("best"));
    const { moves = [], good = [] } = game.choice ?? {};
    const index = moves.findIndex(({ origin }) => good.includes(origin));
    if (!this.#wantsMarble) return;
    hints.pointAt(index);
    hints.pin(moves[index].origin, "best");
    board.highlight([index]);
  }
}
