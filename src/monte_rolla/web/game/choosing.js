// One decision by a player on this device: what is offered, shown and said, until it is withdrawn.

/** @import {PlayRequest} from "../backend/backend.js" */
/** @import {MovePreview, View} from "../backend/types.js" */
/** @import {Pixel} from "../board/board-view.js" */
/** @import {Count} from "./counting.js" */
/** @import {PlayArea} from "./play-area.js" */
import { iconButton } from "../ui/icons.js";
import { sleep, SPEEDS } from "../ui/pace.js";
import { preferences } from "../device/preferences.js";
import { announce, told } from "../audio/voice.js";
import { t } from "../ui/words.js";
import { Counting } from "./counting.js";
import { helpDue, promptFor, refusalFor } from "./prompts.js";
import { sum } from "./narration.js";
import { ignoreTaps } from "../ui/double-taps.js";

/** Long enough to see what is about to be done for the child. */
const HELP_MS = 1100;

export class Choosing {
  /** The count that is under way. @type {Count | undefined} */
  count;
  /** @type {Counting | undefined} */
  #counting;
  #helping = new AbortController();

  /**
   * @param {Pick<PlayArea, "board" | "tray" | "narrator" | "commentary" | "hints" | "nudge" | "puzzle" | "helpsFor" | "decide">} parts
   * @param {View} view @param {Count} [earlier] A count to go on with, if it is of this view.
   */
  constructor(parts, view, earlier) {
    this.parts = parts;
    this.view = view;
    this.helps = this.#helpsNow();
    this.isCounted = this.helps.includes("counting");
    if (this.isCounted && earlier?.seq === view.seq) this.#count(earlier);
    else this.#offer();
  }

  /** @param {MovePreview} move @param {Pixel} [tap] */
  choose(move, tap) {
    if (this.isCounted) this.#count({ seq: this.view.seq, move, steps: 0 }, tap);
    else this.parts.decide(requestFor(move));
  }

  /** Whether a grown-up has changed this child's help since. */
  get isOutdated() {
    return this.helps.join() !== this.#helpsNow().join();
  }

  get isCounting() {
    return Boolean(this.#counting);
  }

  withdraw() {
    const { board, tray, nudge } = this.parts;
    nudge.stop();
    this.#helping.abort();
    this.#counting?.end();
    this.#counting = undefined;
    board.ontap = null;
    tray.withdraw();
    if (this.view.moves.length) board.mark([]);
  }

  /** @param {Count} count @param {Pixel} [tap] */
  #count(count, tap) {
    const [{ parts, view }, { move }] = [this, count];
    this.#helping.abort();
    this.count = count;
    parts.tray.withdraw();
    parts.hints.clear();
    parts.board.mark([]);
    // The last hop takes a moment, in which the count can still be called off.
    const done = () => this.#counting === counting && parts.decide(requestFor(move), move.events[0]);
    /** @type {Counting} */
    const counting = (this.#counting = new Counting(parts.board, view, count, done, tap));
    const chooseAgain = () => {
      this.withdraw();
      parts.board.place(view.seats);
      this.#offer();
    };
    if (!count.steps) ignoreTaps(parts.tray.element);
    parts.tray.offerInstead(counting.tally, iconButton("back", t("count.again"), chooseAgain));
    const total = move.landing - move.origin;
    this.#ask(total === 1 ? "count-one" : total < sum(view.dice) ? "count-to-sea" : "count");
  }

  #offer() {
    const { view, parts, isCounted } = this;
    this.count = undefined;
    const sea = parts.board.scene.places.length - 1;
    parts.board.reveal(spacesAtStake(view, isCounted, sea));
    if (view.can_roll) parts.tray.offerRoll(view);
    if (view.moves.length) {
      const hiding = isCounted ? "count" : parts.puzzle?.hidesLandings ? "puzzle" : undefined;
      parts.tray.offerMoves(view.moves, parts.narrator, hiding);
      parts.board.mark(
        view.moves.map(({ events }, index) => ({ events, index, style: hiding ? "marble" : "preview" })),
      );
    }
    parts.board.ontap = (tap) => this.#tap(tap);
    parts.hints.follow();
    parts.tray.takeFocus();
    const help = helpDue(view, this.helps);
    this.#ask(help ?? promptFor(view));
    const act = () => (help === "forced" ? this.choose(view.moves[0]) : parts.decide({ kind: "roll" }));
    if (!help) return;
    const { signal } = (this.#helping = new AbortController());
    told()
      .then(() => sleep(HELP_MS * SPEEDS[preferences.speed]))
      .then(() => signal.aborted || act());
  }

  #helpsNow() {
    return this.view.to_move ? this.parts.helpsFor(this.view.to_move) : [];
  }

  /** Say why a tap played nothing. @param {Pixel} tap */
  #refuse(tap) {
    const { view, parts } = this;
    const marbles = view.seats.flatMap(({ colour, marbles: spaces }) =>
      spaces.map((space) => ({ space, colour })),
    );
    const [marble] = parts.board.tapped(tap, marbles);
    parts.nudge.point();
    if (!marble) return;
    const reason = refusalFor(view, marble, parts.board.scene.places.length - 1);
    const line = reason ? parts.commentary.line(`refuse.${reason}`, marble.colour) : parts.nudge.prompt;
    if (line) announce("answer", line);
  }

  /** @param {string} prompt */
  #ask(prompt) {
    const { nudge, commentary, puzzle } = this.parts;
    // A puzzle takes thought, which a voice would break into.
    nudge.start(commentary.ask(this.view, `prompt.${prompt}`), puzzle && 0);
  }

  /** A marble, its landing space or its victim stands for a move, if for one alone. @param {Pixel} tap */
  #tap(tap) {
    const targets = this.view.moves.flatMap((move) => [
      { space: move.origin, colour: move.events[0].colour, move, isMarble: true },
      ...(this.isCounted ? [{ space: move.origin + 1, move, isMarble: false }] : []),
      ...((this.isCounted && !move.victim) || this.parts.puzzle?.hidesLandings
        ? []
        : [{ space: move.landing, colour: move.victim ?? undefined, move, isMarble: false }]),
    ]);
    const there = this.parts.board.tapped(tap, targets);
    const marbles = there.filter((target) => "colour" in target && target.colour);
    const own = marbles.filter((target) => target.isMarble);
    const meant = [own, marbles].find((some) => some.length) ?? there;
    if (new Set(meant.map((target) => target.move)).size !== 1) return this.#refuse(tap);
    const [{ move, space }] = meant;
    this.choose(move, tap);
    if (space === move.origin + 1) this.#counting?.step();
  }
}

/** @param {MovePreview} move @returns {PlayRequest} */
function requestFor({ origin, victim }) {
  return { kind: "move", origin, victim };
}

/**
 * The marbles that can move and their ways; or before the roll, the player's marbles. A game opens on the whole course.
 * @param {View} view @param {boolean} isCounted @param {number} sea
 */
function spacesAtStake({ moves, seats, to_move: toMove }, isCounted, sea) {
  const between = (/** @type {number} */ from, /** @type {number} */ to) =>
    Array.from({ length: to - from + 1 }, (_, step) => from + step);
  if (moves.length)
    return moves.flatMap(({ origin, landing }) => between(origin, isCounted ? origin + 1 : landing));
  if (seats.every(({ marbles }) => !marbles[1])) return between(0, sea);
  return seats.flatMap(({ colour, marbles }) =>
    colour === toMove ? marbles.filter((space) => space < sea) : [],
  );
}
