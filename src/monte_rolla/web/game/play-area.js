// Where a game, the lesson or a puzzle is played: the board, the seats and the tray. It carries out what `state.js` decides.

/** @import {PlayRequest} from "../backend/backend.js" */
/** @import {Colour, GameEvent, Help, Level, Seat, View} from "../backend/types.js" */
/** @import {Listener} from "../device/heard-lines.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {GameSource} from "./connection.js" */
/** @import {Count} from "./counting.js" */
/** @import {Effect, Input} from "./state.js" */
import { ChosenBoard } from "../board/mountain-or-flat.js";
import { h } from "../ui/dom.js";
import { showError } from "../ui/errors.js";
import { paced, sleep } from "../ui/pace.js";
import { sound } from "../audio/sound.js";
import { dropLines, prepareVoice, told } from "../audio/voice.js";
import { Caption } from "./caption.js";
import { Commentary } from "./commentary.js";
import { Playback } from "./playback.js";
import { AnimalGroup } from "./seated-animals.js";
import { Choosing } from "./choosing.js";
import { Hints } from "./hints.js";
import { Narrator } from "./narration.js";
import { Nudge } from "./nudge.js";
import { Seats } from "./seats.js";
import { isAtRest, next, opening } from "./state.js";
import { Tray } from "./tray.js";
import { ferryHeadStarts } from "./swan-ferry.js";

/** Each robot takes its own time. @type {Record<Level, number>} */
const THINKING_MS = { random: 550, friendly: 600, greedy: 300, careful: 850, best: 600 };
const AFTER_ERROR_MS = 3000;

/** @template T @typedef {T extends unknown ? Omit<T, "now"> : never} Untimed */

export class PlayArea {
  /** Called when the screen has caught up with the game. @type {(view: View) => void} */
  onrest = () => {};
  /** Called when a decision is on offer. @type {(view: View) => void} */
  onchoose = () => {};
  /** What a puzzle changes about a decision. @type {{hidesLandings: boolean} | undefined} */
  puzzle;
  /** @type {Choosing | undefined} */
  #choosing;
  /** A count that is under way. It outlasts a break in the connection, and a change of view. @type {Count | undefined} */
  #count;
  animals = new AnimalGroup();
  seats = new Seats(this.animals);
  #playback;
  #state;
  #timer = 0;
  #dismissSwans = () => {};
  /** Who was last asked to decide on this device. @type {Colour | null} */
  #offered = null;
  /** Ends a robot's wait for the voice. */
  #waiting = new AbortController();
  /** Whether the player who is waited for was last said to be connected. @type {boolean | undefined} */
  #wasThere;
  #replay = new AbortController();
  /** The note about this game's last failed request. @type {HTMLElement | undefined} */
  #error;

  /** @param {GameSource} source @param {AbortSignal} signal @param {string} title @param {{helpsFor: (colour: Colour) => Help[], listenerOn?: (colour: Colour) => Listener}} players */
  constructor(source, signal, title, { helpsFor, listenerOn }) {
    const view = source.latest;
    this.helpsFor = helpsFor;
    this.source = source;
    this.signal = signal;
    this.#state = opening(view, source.online);
    this.board = new ChosenBoard(signal);
    this.narrator = new Narrator(view.seats, this.board);
    this.commentary = new Commentary(view, this.board, listenerOn);
    this.caption = new Caption(signal);
    this.tray = new Tray(view.real_die, this.animals, this.board, {
      roll: (face) => this.decide({ kind: "roll", face }),
      choose: (move) => this.#choosing?.choose(move),
    });
    this.board.onchange = () => {
      this.#playback.walked = undefined;
      this.#feed({ kind: "offer-again" });
    };
    this.tools = h("div", { class: "tools" });
    this.notices = h("div", { class: "notices" });
    this.element = h(
      "div",
      { class: `play${view.real_die ? " real-die" : ""}` },
      h("h1", { class: "unseen", tabindex: -1 }, title),
      this.board.element,
      this.notices,
      this.seats.element,
      this.caption.element,
      this.tray.element,
    );
    const { board, tray, narrator, commentary, seats, animals, element } = this;
    this.hints = new Hints({ board, tray, commentary, element }, () => this.#choosing);
    this.#playback = new Playback({ board, animals, seats, tray, narrator, commentary, helpsFor, signal });
    element.append(this.hints.bubble, board.control, this.tools);
    this.nudge = new Nudge(element, signal);
    addEventListener("preferences", () => this.#followPreferences(), { signal });
    signal.addEventListener("abort", () => this.#withdraw());
  }

  /** Draw the game, once the element is in the page. @param {Child[]} tools */
  async open(...tools) {
    this.tools.append(...tools.flatMap((tool) => tool || []));
    await this.board.show(this.#state.shown.board);
    this.seats.show(this.#state.shown, this.#state.shown.to_move, this.narrator);
    this.#dismissSwans = await ferryHeadStarts(this, this.#state.shown);
    this.#feed({ kind: "opened" });
    prepareVoice();
  }

  /** The source has news. */
  update() {
    this.#feed({ kind: "news", view: this.source.latest, online: this.source.online });
  }

  /** Show a past move again. Any change in the game cuts it short. @param {Pick<Seat, "colour" | "marbles">[]} before @param {GameEvent[]} events */
  async replay(before, events) {
    const { signal } = (this.#replay = new AbortController());
    await this.#playback.replay(before, events, signal);
    if (!signal.aborted) this.#playback.settle(this.#state.shown);
  }

  undo() {
    this.#feed({ kind: "undo" });
  }

  /** @param {PlayRequest} request @param {number} seq */
  send(request, seq) {
    this.#feed({ kind: "send", request, seq });
  }

  /** This device's roll or move. @param {PlayRequest} request @param {GameEvent} [walked] The step, if it was counted out. */
  decide(request, walked) {
    if (this.#state.phase !== "choosing") return;
    this.#playback.walked = walked;
    this.#playback.forgetTraces();
    this.board.mark([]);
    dropLines("prompt", "answer");
    // A roll's number soon takes its place, and the caption would only blink.
    if (request.kind === "move") this.caption.dropPrompt();
    if (request.kind === "roll" && !request.face) {
      this.tray.cube.throw();
      sound.dieThrown();
    }
    this.send(request, this.#state.shown.seq);
    this.#count = undefined;
    const mover = this.#state.shown.to_move;
    if (request.kind === "move" && mover && !walked) this.#playback.lift(mover, Number(request.origin));
  }

  /** @param {Untimed<Input>} input */
  #feed(input) {
    if (this.signal.aborted) return;
    const { state, effects } = next(this.#state, { ...input, now: performance.now() });
    this.#state = state;
    for (const effect of effects) this.#carryOut(effect);
    this.hints.follow();
    // For tests, which wait for the screen to catch up. Nothing here reads it.
    if (isAtRest(state)) this.element.dataset.seq = String(state.shown.seq);
    else delete this.element.dataset.seq;
  }

  /** No effect feeds an input before the others of its change are done. @param {Effect} effect */
  #carryOut(effect) {
    switch (effect.kind) {
      case "withdraw":
        return this.#withdraw();
      case "act-out":
        return this.#actOut(effect.view, effect.before);
      case "jump":
        this.#dismissSwans();
        return this.#playback.forgetTraces();
      case "settle":
        return this.#playback.settle(effect.view);
      case "show-presence":
        this.seats.show(effect.view, effect.view.winner ?? effect.view.to_move, this.narrator);
        if (this.#state.phase === "waiting" && isThere(effect.view) !== this.#wasThere)
          this.#sayWhoseTurn(effect.view);
        return;
      case "rest":
        return this.onrest(effect.view);
      case "choose":
        return this.#choose(effect.view);
      case "wait":
        return this.#wait(effect.view);
      case "hold":
        return (this.#timer = setTimeout(() => this.#feed({ kind: "hold-over" }), effect.ms));
      case "send":
        return this.#send(effect.request, effect.seq);
    }
  }

  /** @param {View} view @param {View} before */
  async #actOut(view, before) {
    this.#dismissSwans();
    try {
      await this.#playback.actOut(view, before);
    } catch (error) {
      // A failed animation must not strand the game.
      if (!this.signal.aborted) reportError(error);
      return this.#feed({ kind: "failed" });
    }
    this.#feed({ kind: "acted" });
  }

  /** @param {PlayRequest} request @param {number} seq */
  async #send(request, seq) {
    try {
      await this.source.act(request, seq);
      this.#error?.remove();
    } catch (error) {
      // Trying again is the same tap, which the tray offers anew.
      if (!this.signal.aborted) this.#error = showError(error);
      await sleep(request.kind === "advance" ? AFTER_ERROR_MS : 0);
    }
    this.#feed({ kind: "answered" });
  }

  /** @param {View} view */
  #choose(view) {
    const { board, tray, narrator, commentary, hints, nudge, puzzle, helpsFor } = this;
    const decide = this.decide.bind(this);
    this.#offered = view.to_move;
    this.#choosing = new Choosing(
      { board, tray, narrator, commentary, hints, nudge, puzzle, helpsFor, decide },
      view,
      this.#count,
    );
    this.onchoose(view);
  }

  /** @param {View} view */
  async #wait(view) {
    const robot = view.seats.find(({ colour }) => colour === view.to_move)?.computer;
    const hasLostSeat = this.#offered === view.to_move;
    [this.#offered, this.#wasThere] = [null, isThere(view)];
    // In the middle of a turn, only a device that has just lost the seat needs telling.
    if (!view.dice.length || !isThere(view) || hasLostSeat) this.#sayWhoseTurn(view);
    if (!robot || !view.can_advance) return;
    const { signal } = (this.#waiting = new AbortController());
    await Promise.all([sleep(paced(THINKING_MS[robot])), told()]);
    if (!signal.aborted) this.send({ kind: "advance" }, view.seq);
  }

  /** @param {View} view */
  #sayWhoseTurn(view) {
    this.#wasThere = isThere(view);
    this.commentary.wait(view);
  }

  #withdraw() {
    clearTimeout(this.#timer);
    this.#waiting.abort();
    this.#replay.abort();
    this.nudge.stop();
    if (this.#choosing) this.#count = this.#choosing.count;
    this.#choosing?.withdraw();
    this.#choosing = undefined;
    this.hints.clear();
  }

  #followPreferences() {
    this.hints.follow();
    if (this.#choosing && this.#choosing.isOutdated) this.#feed({ kind: "offer-again" });
  }
}

/** @param {View} view */
function isThere(view) {
  return view.seats.some((seat) => seat.colour === view.to_move && seat.connected);
}
