// Showing a view of the game: acting out the action that led to it, or setting it up as it stands.

/** @import {Colour, GameEvent, Seat, View} from "../backend/types.js" */
/** @import {Beat} from "../board/timeline.js" */
/** @import {PlayArea} from "./play-area.js" */
import { perform, showMove, showRollBack } from "../board/show-move.js";
import { lifting } from "../board/timeline.js";
import { isStill, pause, SPEEDS } from "../ui/pace.js";
import { announce, dropLines, isSpeaking, say } from "../audio/voice.js";
import { preferences } from "../device/preferences.js";
import { moodsAfter, moodsAt, ridersOf } from "./moods.js";
import { note } from "../ui/screen-reader-log.js";

/** A hop that is counted aloud lasts as long as its number, whatever the speed. */
const NUMBER_MS = 620;

export class Playback {
  /** The move that this device has just counted out, whose marble stands at its landing. @type {GameEvent | undefined} */
  walked;
  /** With reduced motion, the latest moves stay drawn in place of their animation. @type {Map<Colour, GameEvent[]>} */
  #traces = new Map();
  /** The space of the marble that waits in the air. @type {number | undefined} */
  #lifted;

  /** @param {Pick<PlayArea, "board" | "animals" | "seats" | "tray" | "narrator" | "commentary" | "helpsFor" | "signal">} parts */
  constructor(parts) {
    this.parts = parts;
  }

  forgetTraces() {
    this.#traces.clear();
  }

  /** The tapped marble starts at once, though it leaves its space only when its move is stored. @param {Colour} colour @param {number} space */
  lift(colour, space) {
    if (isStill()) return;
    this.#lifted = space;
    // Leaving the screen is the only way for it to fail.
    perform(this.parts.board, lifting({ colour, space })).catch(() => {});
  }

  /** @param {View} view @param {View} before */
  async actOut(view, before) {
    const { board, tray, narrator, commentary, signal } = this.parts;
    const { kind, colour, events } = view.last ?? { kind: "", colour: null, events: [] };
    dropLines("prompt", "roll");
    if (kind === "roll" && colour) {
      const onland = () => {
        note(narrator.roll(colour, view.dice));
        commentary.roll(view.dice);
      };
      if (!view.real_die || before.can_advance) return tray.tumble(view, colour, signal, onland);
      tray.rest(view, colour, view.dice);
      onland();
    } else if (kind === "move" && colour) {
      tray.rest(view, colour, before.dice);
      await this.#move(events, before);
    } else if (kind === "undo") {
      this.forgetTraces();
      dropLines("news", "answer");
      if (!commentary.isSilent) announce("news", { key: "news.undo" });
      await showRollBack(board, before.seats, view.seats);
    }
  }

  /** @param {View} view */
  settle(view) {
    const { board, seats, tray, narrator } = this.parts;
    const playing = view.winner ?? view.to_move;
    this.walked = this.#lifted = undefined;
    board.place(view.seats);
    board.mark([...this.#traces.values()].map((events) => ({ events, style: "trace" })));
    seats.show(view, playing, narrator);
    if (playing) tray.rest(view, playing, view.dice);
  }

  /** Show a past move again. @param {Pick<Seat, "colour" | "marbles">[]} before @param {GameEvent[]} events @param {AbortSignal} stop */
  async replay(before, events, stop) {
    const { board, animals } = this.parts;
    board.place(before);
    animals.attend();
    await showMove(board, events, { onbeat: (beat) => animals.feel(moodsAt(beat, events)), stop });
  }

  /** @param {GameEvent[]} events @param {View} before */
  async #move(events, before) {
    const { board, animals, narrator, commentary, helpsFor, signal } = this.parts;
    const [{ colour, space, to }] = events;
    note(narrator.step(events));
    const isWalked = this.walked?.space === space && this.walked.to === to;
    const isMine = before.seats.some((seat) => seat.colour === colour && seat.mine);
    const isCounted =
      isMine && helpsFor(colour).includes("count-aloud") && isSpeaking() && !commentary.isSilent;
    const onstart = () => {
      if (!isWalked && this.#lifted !== space) board.place(before.seats);
      animals.attend();
    };
    const onlanded = () => {
      if (narrator.outcome(events)) note(narrator.outcome(events));
      commentary.outcome(events, before);
    };
    /** @param {Beat} beat */
    const onbeat = (beat) => {
      if (beat.kind === "hop" && isCounted)
        say("count", { key: "count", number: beat.marble.space - space + 1 });
      if (beat.kind === "landed") onlanded();
      this.#watch(beat, events);
    };
    const onstill = () => {
      onlanded();
      animals.feel(moodsAfter(events));
      board.reveal([space, to]);
      this.#traces.set(colour, events);
    };
    const hopMs = isCounted ? NUMBER_MS / Math.min(1, SPEEDS[preferences.speed]) : undefined;
    await showMove(board, events, { onstart, onbeat, onstill, isWalked, hopMs });
    await pause(250, signal);
    animals.watch(null);
  }

  /** The animals watch and react. @param {Beat} beat @param {GameEvent[]} events */
  #watch(beat, events) {
    const { board, animals } = this.parts;
    const rider = beat.kind === "splash" || beat.kind === "knock" ? ridersOf(events)[beat.rider] : undefined;
    const watched = beat.kind === "hop" ? beat.marble.space + 1 : rider?.space;
    if (watched !== undefined) animals.watch(board.pixelOf(watched));
    animals.feel(moodsAt(beat, events));
  }
}
