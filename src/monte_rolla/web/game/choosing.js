// One decision by a player on this device: what is offered, shown and said, until it is withdrawn.

/** @import {Option, Point, View, Wish} from "../types.js" */
/** @import {Marble} from "../board/marbles.js" */
/** @import {Table} from "./table.js" */
import { replayAnimations } from "../shell/dom.js";
import { iconButton } from "../shell/icons.js";
import { preferences } from "../shell/preferences.js";
import { sound } from "../shell/sound.js";
import { announce, hush, speak } from "../shell/voice.js";
import { t } from "../shell/words.js";
import { Counting } from "./counting.js";
import { sum } from "./telling.js";

const NUDGE_MS = 7000;
const SPOKEN_NUDGES = 3;

export class Choosing {
  /** @type {Counting | undefined} */
  #counting;
  #prompt = "";
  #nudges = 0;
  #timer = 0;

  /** @param {Table} table @param {View} view @param {(wish: Wish, walked?: Marble) => void} decide */
  constructor(table, view, decide) {
    this.table = table;
    this.view = view;
    this.decide = decide;
    this.isCounted = preferences.counting;
    this.#offer();
  }

  /** @param {Option} option */
  choose(option) {
    const { board, tray } = this.table;
    const wish = { kind: "move", origin: option.origin, victim: option.victim };
    if (!this.isCounted) return this.decide(wish);
    tray.withdraw();
    this.table.hints.clear();
    board.marks.show([]);
    // The last hop takes a moment, in which the count can still be called off.
    /** @type {Counting} */
    const counting = new Counting(
      board,
      option,
      (marble) => this.#counting === counting && this.decide(wish, marble),
    );
    this.#counting = counting;
    const chooseAgain = () => {
      this.withdraw();
      board.marbles.show(this.view.seats);
      this.#offer();
    };
    tray.offerInstead(this.#counting.tally, iconButton("back", t("count.again"), chooseAgain));
    hush();
    this.#ask(t("prompt.count", { total: option.landing - option.origin }));
  }

  get isCounting() {
    return Boolean(this.#counting);
  }

  /** Any touch shows that the child is still there. */
  postponeNudge() {
    clearTimeout(this.#timer);
    this.table.element.classList.remove("nudging");
    this.#timer = setTimeout(() => this.#nudge(), NUDGE_MS);
  }

  withdraw() {
    const { board, tray, element } = this.table;
    clearTimeout(this.#timer);
    element.classList.remove("nudging");
    this.#counting?.end();
    this.#counting = undefined;
    board.ontap = null;
    tray.withdraw();
    if (this.view.moves.length) board.marks.show([]);
  }

  #offer() {
    const { view, table, isCounted } = this;
    if (view.can_roll) table.tray.offerRoll(view);
    if (view.moves.length) {
      table.tray.offerMoves(view.moves, table.teller, isCounted);
      table.board.marks.show(
        view.moves.map(({ events }, badge) => ({ events, badge, style: isCounted ? "marble" : "option" })),
      );
    }
    table.board.ontap = (point) => this.#tap(point);
    table.tray.takeFocus();
    const name = view.to_move ? table.teller.name(view.to_move) : "";
    this.#ask(t(`prompt.${promptFor(view)}`, { name, total: sum(view.dice) }));
  }

  /** @param {string} prompt */
  #ask(prompt) {
    this.#prompt = prompt;
    this.#nudges = 0;
    this.table.tray.caption.textContent = prompt;
    announce(prompt);
    this.postponeNudge();
  }

  #nudge() {
    this.postponeNudge();
    if (document.querySelector("dialog[open]")) return;
    this.#pointAgain();
    if (this.#nudges++ >= SPOKEN_NUDGES) return;
    sound.nudge();
    speak(this.#prompt);
  }

  #pointAgain() {
    this.table.element.classList.add("nudging");
    replayAnimations(this.table.element);
  }

  /** A marble, its landing space or its victim stands for a move, if for one alone. @param {Point} point */
  #tap(point) {
    const { board } = this.table;
    const targets = this.view.moves.flatMap((option) => {
      const { colour } = option.events[0];
      const marblesOn = (/** @type {string} */ owner, /** @type {number} */ space) =>
        board.marbles.all
          .filter((m) => m.colour === owner && m.space === space)
          .map((m) => board.marbles.point(m));
      const landing = option.victim
        ? marblesOn(option.victim, option.landing)
        : board.pointsOf(option.landing);
      const far = this.isCounted ? board.pointsOf(option.origin + 1) : landing;
      return [
        ...marblesOn(colour, option.origin).map((at) => ({ at, option, isMarble: true })),
        ...far.map((at) => ({ at, option, isMarble: false })),
      ];
    });
    const nearest = board.nearest(point, targets);
    const there = targets.filter((target) => String(target.at) === String(nearest?.at));
    const meant = there.some((target) => target.isMarble) ? there.filter((target) => target.isMarble) : there;
    if (new Set(meant.map((target) => target.option)).size !== 1) return this.#pointAgain();
    this.choose(meant[0].option);
    if (!meant[0].isMarble) this.#counting?.step();
  }
}

/** @param {View} view */
function promptFor({ can_roll: canRoll, moves, dice, real_die: realDie }) {
  if (canRoll && moves.length) return "six";
  if (canRoll) return dice.length ? "roll-on" : realDie ? "real-die" : "roll";
  if (new Set(moves.map((move) => move.origin)).size < moves.length) return "victim";
  return moves.length > 1 ? "choose" : "move";
}
