// One decision by a player on this device: what is offered, shown and said, until it is withdrawn.

/** @import {PlayRequest} from "../backend/backend.js" */
/** @import {MovePreview, View} from "../backend/types.js" */
/** @import {Pixel} from "../board/view.js" */
/** @import {Count} from "./counting.js" */
/** @import {PlayArea} from "./play-area.js" */
import { replayAnimations } from "../shell/dom.js";
import { iconButton } from "../shell/icons.js";
import { SPEEDS } from "../shell/pace.js";
import { preferences } from "../shell/preferences.js";
import { sound } from "../shell/sound.js";
import { announce, hush, speak } from "../shell/voice.js";
import { t, varied } from "../shell/words.js";
import { Counting } from "./counting.js";
import { helpDue, promptFor, refusalFor } from "./prompts.js";
import { sum } from "./narration.js";

const NUDGE_MS = 7000;
const SPOKEN_NUDGES = 3;
/** Long enough to see what is about to be done for the child. */
const HELP_MS = 1100;

export class Choosing {
  /** @type {Counting | undefined} */
  #counting;
  #prompt = "";
  #nudges = 0;
  #timer = 0;
  #helper = 0;

  /** @param {PlayArea} area @param {View} view */
  constructor(area, view) {
    this.area = area;
    this.view = view;
    this.helps = this.#helpsNow();
    this.isCounted = this.helps.includes("counting");
    if (this.isCounted && area.count?.seq === view.seq) this.#count(area.count);
    else this.#offer();
  }

  /** @param {MovePreview} move @param {Pixel} [tap] */
  choose(move, tap) {
    if (this.isCounted) this.#count({ seq: this.view.seq, move, steps: 0 }, tap);
    else this.area.decide(requestFor(move));
  }

  /** Whether a grown-up has changed this child's help since. */
  get isOutdated() {
    return this.helps.join() !== this.#helpsNow().join();
  }

  get isCounting() {
    return Boolean(this.#counting);
  }

  /** Any touch shows that the child is still there. */
  postponeNudge() {
    clearTimeout(this.#timer);
    this.area.element.classList.remove("nudging");
    this.#timer = setTimeout(() => this.#nudge(), NUDGE_MS);
  }

  withdraw() {
    const { board, tray, element } = this.area;
    clearTimeout(this.#timer);
    clearTimeout(this.#helper);
    element.classList.remove("nudging");
    this.#counting?.end();
    this.#counting = undefined;
    board.ontap = null;
    tray.withdraw();
    if (this.view.moves.length) board.mark([]);
  }

  /** @param {Count} count @param {Pixel} [tap] */
  #count(count, tap) {
    const [{ area, view }, { move }] = [this, count];
    clearTimeout(this.#helper);
    area.count = count;
    area.tray.withdraw();
    area.hints.clear();
    area.board.mark([]);
    // The last hop takes a moment, in which the count can still be called off.
    const done = () => this.#counting === counting && area.decide(requestFor(move), move.events[0]);
    /** @type {Counting} */
    const counting = (this.#counting = new Counting(area.board, view, count, done, tap));
    const chooseAgain = () => {
      if (counting.isJustBegun) return;
      this.withdraw();
      area.board.place(view.seats);
      this.#offer();
    };
    area.tray.offerInstead(counting.tally, iconButton("back", t("count.again"), chooseAgain));
    hush();
    const total = move.landing - move.origin;
    this.#ask(t(total < sum(view.dice) ? "prompt.count.sea" : "prompt.count", { total }));
  }

  #offer() {
    const { view, area, isCounted } = this;
    area.count = undefined;
    area.board.reveal(spacesAtStake(view, isCounted, area.board.scene.places.length - 1));
    if (view.can_roll) area.tray.offerRoll(view);
    if (view.moves.length) {
      area.tray.offerMoves(view.moves, area.narrator, isCounted);
      area.board.mark(
        view.moves.map(({ events }, index) => ({ events, index, style: isCounted ? "marble" : "preview" })),
      );
    }
    area.board.ontap = (tap) => this.#tap(tap);
    area.hints.follow();
    area.tray.takeFocus();
    const name = view.to_move ? area.narrator.name(view.to_move) : "";
    const help = helpDue(view, this.helps);
    this.#ask(varied(`prompt.${help ?? promptFor(view)}`, view.turns, { name, total: sum(view.dice) }));
    const act = () => (help === "forced" ? this.choose(view.moves[0]) : area.decide({ kind: "roll" }));
    if (help) this.#helper = setTimeout(act, HELP_MS * (SPEEDS[preferences.speed] ?? 1));
  }

  #helpsNow() {
    return this.view.to_move ? this.area.helpsFor(this.view.to_move) : [];
  }

  /** Say why a tap played nothing. @param {Pixel} tap */
  #refuse(tap) {
    const { view, area } = this;
    const marbles = view.seats.flatMap(({ colour, marbles: spaces }) =>
      spaces.map((space) => ({ space, colour })),
    );
    const [marble] = area.board.tapped(tap, marbles);
    this.#pointAgain();
    if (!marble) return;
    const reason = refusalFor(view, marble, area.board.scene.places.length - 1);
    hush();
    announce(reason ? t(`refuse.${reason}`, { name: area.narrator.name(marble.colour) }) : this.#prompt);
  }

  /** @param {string} prompt */
  #ask(prompt) {
    this.#prompt = prompt;
    this.#nudges = 0;
    this.area.tray.caption.say(prompt);
    announce(prompt);
    this.postponeNudge();
  }

  #nudge() {
    this.postponeNudge();
    if (document.hidden || document.querySelector("dialog[open]")) return;
    this.#pointAgain();
    if (this.#nudges++ >= SPOKEN_NUDGES) return;
    sound.nudge();
    speak(this.#prompt);
  }

  #pointAgain() {
    this.area.element.classList.add("nudging");
    replayAnimations(this.area.element);
  }

  /** A marble, its landing space or its victim stands for a move, if for one alone. @param {Pixel} tap */
  #tap(tap) {
    const targets = this.view.moves.flatMap((move) => [
      { space: move.origin, colour: move.events[0].colour, move, isMarble: true },
      ...(this.isCounted ? [{ space: move.origin + 1, move, isMarble: false }] : []),
      ...(this.isCounted && !move.victim
        ? []
        : [{ space: move.landing, colour: move.victim ?? undefined, move, isMarble: false }]),
    ]);
    const there = this.area.board.tapped(tap, targets);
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
