// A game in words, for the voice, for screen readers and for grown-ups.

/** @import {Colour, GameEvent, Seat} from "../backend/types.js" */
/** @import {BoardView} from "../board/board-view.js" */
import { t, varied } from "../ui/words.js";

export class Narrator {
  /** The turns played so far, by which the wording varies. */
  turn = 0;

  /** @param {Pick<Seat, "colour" | "name">[]} seats @param {Pick<BoardView, "scene">} board */
  constructor(seats, board) {
    this.seats = seats;
    this.board = board;
  }

  /** @param {Colour} colour */
  name(colour) {
    return nameOf(this.seats.find((seat) => seat.colour === colour) ?? { colour, name: "" });
  }

  /** @param {"from" | "to" | "at"} relation @param {number} space */
  place(relation, space) {
    return t(`${relation}.${this.board.scene.places[space].kind}`, { space });
  }

  /** @param {Colour} colour @param {number[]} dice */
  roll(colour, dice) {
    const values = { name: this.name(colour), face: dice.at(-1) ?? 0, total: sum(dice) };
    return varied(dice.length > 1 ? "tell.roll-again" : "tell.roll", this.turn, values);
  }

  /** @param {GameEvent[]} events */
  step([{ colour, space, to }]) {
    return t("tell.step", {
      name: this.name(colour),
      from: this.place("from", space),
      to: this.place("to", to),
    });
  }

  /** All that follows from the step. @param {GameEvent[]} events */
  outcome(events) {
    return this.consequences(events)
      .map(({ text }) => text)
      .join(" ");
  }

  /** The same, as a sentence for each event that needs one. @param {GameEvent[]} events */
  consequences(events) {
    const fallen = events.find((event) => event.kind === "fell-in");
    return events.flatMap((event) => {
      const { kind, colour, to } = event;
      const values = {
        name: this.name(colour),
        mover: this.name(events[0].colour),
        to: this.place("to", to),
      };
      if (kind === "stepped" || kind === "won" || (kind === "arrived" && fallen)) return [];
      const key =
        kind === "arrived"
          ? `arrived.${this.board.scene.places[to].kind}`
          : fallen && fallen.to > fallen.space
            ? `${kind}.forwards`
            : kind;
      return [{ event, text: varied(`tell.${key}`, this.turn, values) }];
    });
  }

  /** @param {GameEvent[]} events */
  move(events) {
    return `${this.step(events)} ${this.outcome(events)}`.trim();
  }

  /** @param {{colour: Colour, marbles: number[]}} seat */
  position({ colour, marbles: [rear, front] }) {
    return t("tell.position", {
      name: this.name(colour),
      rear: this.place("at", rear),
      front: this.place("at", front),
    });
  }
}

/** @param {{colour: Colour, name: string}} seat */
export function nameOf({ colour, name }) {
  return name || t(`animal.${colour}`);
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
