// Showing a view of the game: acting out the action that led to it, or setting it up as it stands.

/** @import {Colour, GameEvent, View} from "../backend/types.js" */
/** @import {PlayArea} from "./play-area.js" */
import { perform } from "../board/perform.js";
import { timeline } from "../board/timeline.js";
import { isStill, pause } from "../shell/pace.js";
import { sound } from "../shell/sound.js";
import { announce, hush, note } from "../shell/voice.js";
import { t } from "../shell/words.js";

export class Acting {
  /** The move that this device has just counted out, whose marble stands at its landing. @type {GameEvent | undefined} */
  walked;
  /** With reduced motion, the latest moves stay drawn in place of their animation. @type {Map<Colour, GameEvent[]>} */
  #traces = new Map();

  /** @param {PlayArea} area */
  constructor(area) {
    this.area = area;
  }

  forgetTraces() {
    this.#traces.clear();
  }

  /** @param {View} view @param {View} before */
  async actOut(view, before) {
    const { tray, narrator, signal } = this.area;
    const { kind, colour, events } = view.last ?? { kind: "", colour: null, events: [] };
    if (kind === "roll" && colour) {
      tray.rest(view, colour, view.dice);
      if (!view.real_die || before.can_advance) await tray.tumble(view.dice, signal);
      if (!isStill()) hush();
      this.#tell(narrator.roll(colour, view.dice));
    } else if (kind === "move" && colour) {
      tray.rest(view, colour, before.dice);
      await this.#move(events, before);
    } else if (kind === "undo") {
      this.forgetTraces();
      hush();
      this.#tell(t("tell.undo"));
    }
  }

  /** @param {View} view */
  settle(view) {
    const { board, seats, tray, narrator } = this.area;
    const playing = view.winner ?? view.to_move;
    this.walked = undefined;
    board.place(view.seats);
    board.mark([...this.#traces.values()].map((events) => ({ events, style: "trace" })));
    seats.show(view, playing, narrator);
    if (playing) tray.rest(view, playing, view.dice);
  }

  /** @param {GameEvent[]} events @param {View} before */
  async #move(events, before) {
    const { board, narrator, signal } = this.area;
    const outcome = narrator.outcome(events);
    const tellOutcome = () => outcome && this.#tell(outcome);
    note(narrator.step(events));
    if (isStill()) {
      tellOutcome();
      if (events.some((event) => event.kind === "fell-in")) sound.splash();
      else sound.hop(0);
      this.#traces.set(events[0].colour, events);
      return;
    }
    const isWalked = this.walked?.space === events[0].space && this.walked.to === events[0].to;
    if (!isWalked) board.place(before.seats);
    await perform(board, timeline(events, board.scene, isWalked), tellOutcome);
    await pause(250, signal);
  }

  /** @param {string} text */
  #tell(text) {
    this.area.tray.caption.textContent = text;
    announce(text);
  }
}
