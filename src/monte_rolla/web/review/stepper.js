// A game, turn by turn.

/** @import {GameEvent, GameHistory, View} from "../backend/types.js" */
import { createFlatBoard } from "../board/board-view.js";
import { dieFace } from "../game/die-face.js";
import { Narrator } from "../game/narration.js";
import { fill, h } from "../ui/dom.js";
import { art, iconButton } from "../ui/icons.js";
import { t } from "../ui/words.js";
import { keyTo } from "./path-key.js";

export class Stepper {
  /** @type {(turn: number) => void} */
  onturn = () => {};
  turn = 0;
  #story = h("div", { class: "story", role: "status" });
  /** It is in the board's frame, since on a phone nothing else is sure to be in view. */
  #key = h("ul", { class: "plain path-key" });

  /** @param {View} view @param {GameHistory} history @param {AbortSignal} signal */
  constructor(view, history, signal) {
    this.view = view;
    this.history = history;
    this.board = createFlatBoard(signal);
    this.narrator = new Narrator(view.seats, this.board);
    const last = history.turns.length;
    /** @type {HTMLInputElement} */
    this.slider = h("input", {
      type: "range",
      min: 0,
      max: last,
      value: 0,
      "aria-label": t("turn"),
      oninput: () => this.show(this.slider.valueAsNumber),
    });
    const controls = h(
      "div",
      { class: "row stepping" },
      iconButton("first", t("turn.first"), () => this.show(0)),
      iconButton("back", t("turn.back"), () => this.show(this.turn - 1)),
      this.slider,
      iconButton("next", t("turn.next"), () => this.show(this.turn + 1)),
      iconButton("last", t("turn.last"), () => this.show(last)),
    );
    this.element = h(
      "section",
      { class: "card stepper" },
      h("div", { class: "frame" }, this.#key, this.board.element),
      controls,
      this.#story,
    );
  }

  /** The board after this many turns, with the last of them drawn on it. @param {number} turn */
  show(turn) {
    const played = this.#place(turn);
    fill(this.#key);
    this.board.mark(played ? [{ events: played.events, style: "trace" }] : []);
    this.#tell(
      played
        ? `${this.narrator.roll(played.colour, played.dice)} ${this.narrator.move(played.events)}`
        : t("turn.start"),
    );
  }

  /** The board before a turn, with moves that it allowed. @param {number} turn @param {(GameEvent[] | null)[]} moves @param {string} text */
  compare(turn, moves, text) {
    this.#place(turn, true);
    fill(this.#key, ...keyTo(moves));
    this.board.mark(moves.flatMap((events, index) => (events ? [{ events, index, style: "preview" }] : [])));
    this.#tell(text);
    this.board.reveal([]);
  }

  /** @param {number} turn */
  #place(turn, isBefore = false) {
    const { start, turns } = this.history;
    this.turn = Math.max(0, Math.min(turns.length, turn));
    const spaces = turns[this.turn - 1 - Number(isBefore)]?.marbles ?? start;
    this.board.place(this.view.seats.map(({ colour }) => ({ colour, marbles: spaces[colour] })));
    this.slider.value = String(this.turn);
    this.onturn(this.turn);
    return turns[this.turn - 1];
  }

  /** @param {string} text */
  #tell(text) {
    const played = this.history.turns[this.turn - 1];
    const number = h("b", {}, t("turn.number", { turn: this.turn, total: this.history.turns.length }));
    const dice =
      played &&
      h("span", { class: "rolled" }, art(`${played.colour}-animal`), ...played.dice.slice(-6).map(dieFace));
    fill(this.#story, dice, h("p", { class: "grow" }, number, h("br"), text));
  }
}
