// The table acts out each view of a game in turn. Only when it has caught up does it offer the next decision.

/** @import {Colour, GameEvent, View, Wish} from "../types.js" */
/** @import {Child} from "../shell/dom.js" */
/** @import {Link} from "./link.js" */
/** @import {Marble} from "../board/marbles.js" */
import { Board } from "../board/board.js";
import { actOut } from "../board/motion.js";
import { h } from "../shell/dom.js";
import { isStill, paced, pause, sleep } from "../shell/pace.js";
import { preferences } from "../shell/preferences.js";
import { DOUBLE_TAP_MS } from "../shell/taps.js";
import { clearTrouble, showTrouble } from "../shell/trouble.js";
import { announce, hush, note } from "../shell/voice.js";
import { t } from "../shell/words.js";
import { Choosing } from "./choosing.js";
import { Hints } from "./hints.js";
import { Seats } from "./seats.js";
import { Teller } from "./telling.js";
import { Tray } from "./tray.js";

const THINKING_MS = 650;
const AFTER_TROUBLE_MS = 3000;
const MOST_BEHIND = 12;

export class Table {
  /** Called when the table has caught up with the game. @type {(view: View) => void} */
  onrest = () => {};
  /** @type {Choosing | undefined} */
  choosing;
  #seats = new Seats();
  /** @type {View[]} */
  #queue = [];
  #isActing = true;
  /** @type {Promise<void> | undefined} */
  #sending;
  #timer = 0;
  #heldUntil = 0;
  /** @type {Marble | undefined} */
  #walked;
  /** With reduced motion, the latest moves stay drawn in place of their animation. @type {Map<Colour, GameEvent[]>} */
  #traces = new Map();

  /** @param {Link} link @param {AbortSignal} signal @param {string} title */
  constructor(link, signal, title) {
    this.link = link;
    this.signal = signal;
    this.shown = link.latest;
    this.board = new Board(signal);
    this.teller = new Teller(this.shown.seats, this.board);
    this.hints = new Hints(this);
    this.tray = new Tray(this.shown.real_die, {
      roll: (face) => this.#decide({ kind: "roll", face }),
      choose: (option) => this.choosing?.choose(option),
      point: (index) => this.board.marks.single(index),
    });
    this.tools = h("div", { class: "tools" });
    this.notices = h("div", { class: "notices" }, this.hints.bubble);
    this.element = h(
      "div",
      { class: `table${this.shown.real_die ? " real-die" : ""}` },
      h("h1", { class: "unseen", tabindex: -1 }, title),
      this.board.element,
      this.notices,
      this.#seats.element,
      this.tray.element,
      this.tools,
    );
    for (const sign of ["pointerdown", "keydown"])
      addEventListener(sign, () => this.choosing?.postponeNudge(), { signal });
    addEventListener("preferences", () => this.#followPreferences(), { signal });
    signal.addEventListener("abort", () => this.#withdraw());
  }

  /** Draw the game, once the table is in the page. @param {Child[]} tools */
  async open(...tools) {
    this.tools.append(...tools.flatMap((tool) => tool || []));
    await this.board.show(this.shown.board);
    this.#settle(this.shown);
    await this.#catchUp();
  }

  /** The link has news. */
  update() {
    this.#queue.push(this.link.latest);
    if (!this.#isActing) this.#catchUp();
  }

  async undo() {
    if (performance.now() < this.#heldUntil) return;
    this.#heldUntil = performance.now() + DOUBLE_TAP_MS;
    // A computer's action may be on its way.
    while (this.#sending) await this.#sending;
    if (this.link.latest.can_undo) this.send({ kind: "undo" }, this.link.latest.seq);
  }

  /** @param {Wish} wish @param {number} seq */
  send(wish, seq) {
    if (this.#sending || !this.link.online) return;
    this.#withdraw();
    const failed = (/** @type {unknown} */ error) => {
      showTrouble(error);
      return sleep(wish.kind === "advance" ? AFTER_TROUBLE_MS : 0);
    };
    this.#sending = this.link
      .act(wish, seq)
      .then(clearTrouble, failed)
      .then(() => {
        this.#sending = undefined;
        if (!this.#isActing) this.#offer();
      });
  }

  /** @param {Wish} wish @param {Marble} [walked] */
  #decide(wish, walked) {
    if (!this.choosing) return;
    if (wish.kind === "roll") this.#heldUntil = performance.now() + DOUBLE_TAP_MS;
    this.#walked = walked;
    this.#traces.clear();
    this.board.marks.show([]);
    if (!walked) hush();
    this.send(wish, this.shown.seq);
  }

  #withdraw() {
    clearTimeout(this.#timer);
    this.choosing?.withdraw();
    this.choosing = undefined;
    this.hints.clear();
    this.element.removeAttribute("data-seq");
  }

  #followPreferences() {
    this.hints.follow();
    if (!this.choosing || this.choosing.isCounted === preferences.counting) return;
    this.#withdraw();
    this.#offer();
  }

  async #catchUp() {
    this.#isActing = true;
    try {
      for (let view; (view = this.#queue.shift());) {
        if (view.seq === this.shown.seq) {
          this.shown = view;
          this.#seats.show(view, view.winner ?? view.to_move, this.teller);
          if (isElsewhere(view)) this.tray.caption.textContent = this.#whoseTurn();
          continue;
        }
        this.#withdraw();
        const follows = view.seq === this.shown.seq + 1 && this.#queue.length < MOST_BEHIND;
        if (follows) await this.#actOut(view);
        else this.#traces.clear();
        this.#settle(view);
      }
    } catch (error) {
      if (this.signal.aborted) return;
      // A failed animation must not strand the game.
      reportError(error);
      this.#queue = [];
      this.#settle(this.link.latest);
    }
    this.#isActing = false;
    this.#offer();
  }

  /** @param {View} view */
  async #actOut(view) {
    const { kind, colour, events } = view.last ?? { kind: "", colour: null, events: [] };
    const tell = (/** @type {string} */ text) => {
      this.tray.caption.textContent = text;
      announce(text);
    };
    if (kind === "roll" && colour) {
      this.tray.rest(view, colour, view.dice);
      if (!view.real_die || this.shown.can_advance) await this.tray.tumble(view.dice, this.signal);
      if (!isStill()) hush();
      tell(this.teller.roll(colour, view.dice));
    } else if (kind === "move" && colour) {
      this.tray.rest(view, colour, this.shown.dice);
      note(this.teller.step(events));
      const outcome = this.teller.outcome(events);
      const isWalked = this.#walked?.space === events[0].to;
      if (!isWalked) this.board.marbles.show(this.shown.seats);
      await actOut(this.board, events, {
        walked: isWalked ? this.#walked : undefined,
        onriver: () => outcome && tell(outcome),
      });
      if (isStill()) this.#traces.set(colour, events);
      await pause(250, this.signal);
    } else if (kind === "undo") {
      this.#traces.clear();
      hush();
      tell(t("tell.undo"));
    }
  }

  /** Show a view as it stands. @param {View} view */
  #settle(view) {
    const playing = view.winner ?? view.to_move;
    this.shown = view;
    this.#walked = undefined;
    this.board.marbles.show(view.seats);
    this.board.marks.show([...this.#traces.values()].map((events) => ({ events, style: "trace" })));
    this.#seats.show(view, playing, this.teller);
    if (playing) this.tray.rest(view, playing, view.dice);
  }

  #offer() {
    const view = this.shown;
    if (this.signal.aborted || this.#sending) return;
    if (!this.link.online) this.#withdraw();
    else if (this.element.hasAttribute("data-seq")) return this.onrest(view);
    this.#settle(view);
    this.onrest(view);
    if (!this.link.online) return;
    // Only in these cases does something new to press appear under the finger that rolled.
    const isUnderFinger = view.dice.length > 0 && (view.can_roll || view.real_die || view.moves.length > 2);
    const held = isUnderFinger ? this.#heldUntil - performance.now() : 0;
    if (held > 0) {
      this.#timer = setTimeout(() => this.#isActing || this.#offer(), held);
      return;
    }
    this.element.dataset.seq = String(view.seq);
    if (view.undo_request || !view.to_move) {
      this.tray.caption.textContent = "";
    } else if (view.can_roll || view.moves.length) {
      this.choosing = new Choosing(this, view, (wish, walked) => this.#decide(wish, walked));
    } else if (!view.seats.some((seat) => seat.mine && seat.colour === view.to_move)) {
      if (!view.dice.length || isAway(view)) {
        this.tray.caption.textContent = this.#whoseTurn();
        (view.can_advance ? note : announce)(this.#whoseTurn());
      }
      const advance = () => this.send({ kind: "advance" }, view.seq);
      if (view.can_advance) this.#timer = setTimeout(advance, paced(THINKING_MS));
    }
    this.hints.follow();
  }

  #whoseTurn() {
    const view = this.shown;
    return t(isAway(view) ? "prompt.away" : "prompt.wait", {
      name: view.to_move ? this.teller.name(view.to_move) : "",
    });
  }
}

/** Whether the game waits for a person at another device. @param {View} view */
function isElsewhere({ seats, to_move: colour, undo_request: asked }) {
  return !asked && seats.some((seat) => seat.colour === colour && !seat.mine && !seat.computer);
}

/** @param {View} view */
function isAway(view) {
  return view.seats.some((seat) => seat.colour === view.to_move && !seat.connected);
}
