// Showing a view of the game: acting out the action that led to it, or setting it up as it stands.

/** @import {Colour, GameEvent, Seat, View} from "../backend/types.js" */
/** @import {Beat} from "../board/timeline.js" */
/** @import {PlayArea} from "./play-area.js" */
import { showMove } from "../board/show-move.js";
import { isStill, pause } from "../ui/pace.js";
import { announce, stopSpeaking } from "../audio/speech.js";
import { t } from "../ui/words.js";
import { moodsAfter, moodsAt, ridersOf } from "./moods.js";
import { note } from "../ui/screen-reader-log.js";

export class Playback {
  /** The move that this device has just counted out, whose marble stands at its landing. @type {GameEvent | undefined} */
  walked;
  /** With reduced motion, the latest moves stay drawn in place of their animation. @type {Map<Colour, GameEvent[]>} */
  #traces = new Map();

  /** @param {Pick<PlayArea, "board" | "animals" | "seats" | "tray" | "narrator" | "signal">} parts */
  constructor(parts) {
    this.parts = parts;
  }

  forgetTraces() {
    this.#traces.clear();
  }

  /** @param {View} view @param {View} before */
  async actOut(view, before) {
    const { tray, narrator, signal } = this.parts;
    const { kind, colour, events } = view.last ?? { kind: "", colour: null, events: [] };
    if (kind === "roll" && colour) {
      if (view.real_die && !before.can_advance) tray.rest(view, colour, view.dice);
      else await tray.tumble(view, colour, signal);
      if (!isStill()) stopSpeaking();
      this.#tell(narrator.roll(colour, view.dice));
    } else if (kind === "move" && colour) {
      tray.rest(view, colour, before.dice);
      await this.#move(events, before);
    } else if (kind === "undo") {
      this.forgetTraces();
      stopSpeaking();
      this.#tell(t("tell.undo"));
    }
  }

  /** @param {View} view */
  settle(view) {
    const { board, seats, tray, narrator } = this.parts;
    const playing = view.winner ?? view.to_move;
    this.walked = undefined;
    narrator.turn = view.turns;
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
    const { board, animals, narrator, tray, signal } = this.parts;
    note(narrator.step(events));
    const isWalked = this.walked?.space === events[0].space && this.walked.to === events[0].to;
    const onstart = () => {
      if (!isWalked) board.place(before.seats);
      tray.caption.say(narrator.roll(events[0].colour, before.dice));
      animals.attend();
    };
    const onstill = () => {
      const [first] = narrator.consequences(events);
      if (first) announce(narrator.outcome(events));
      if (first) tray.caption.say(first.text);
      animals.feel(moodsAfter(events));
      board.reveal([events[0].space, events[0].to]);
      this.#traces.set(events[0].colour, events);
    };
    await showMove(board, events, { onstart, onbeat: this.#follower(events), onstill, isWalked });
    await pause(250, signal);
    animals.watch(null);
  }

  /** The animals watch and react, and the caption tells each thing as it happens. @param {GameEvent[]} events */
  #follower(events) {
    const { board, animals, narrator, tray } = this.parts;
    const [told, riders] = [narrator.consequences(events), ridersOf(events)];
    return (/** @type {Beat} */ beat) => {
      const rider = beat.kind === "splash" || beat.kind === "knock" ? riders[beat.rider] : undefined;
      const sentence = beat.kind === "landed" ? told[0] : told.find(({ event }) => event === rider);
      const watched = beat.kind === "hop" ? beat.marble.space + 1 : rider?.space;
      if (sentence) tray.caption.say(sentence.text);
      if (sentence && beat.kind === "landed") announce(narrator.outcome(events));
      if (watched !== undefined) animals.watch(board.pixelOf(watched));
      animals.feel(moodsAt(beat, events));
    };
  }

  /** @param {string} text */
  #tell(text) {
    this.parts.tray.caption.say(text);
    announce(text);
  }
}
