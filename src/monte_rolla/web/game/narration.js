// A game in words, in full, for screen readers and for grown-ups.

/** @import {Colour, GameEvent, Seat} from "../backend/types.js" */
/** @import {BoardView} from "../board/board-view.js" */
import { t } from "../ui/words.js";

export class Narrator {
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
    return t(dice.length > 1 ? "tell.roll-again" : "tell.roll", values);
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
    const fallen = events.find((event) => event.kind === "fell-in");
    const sentences = events.flatMap(({ kind, colour, to }) => {
      const values = {
        name: this.name(colour),
        mover: this.name(events[0].colour),
        to: this.place("to", to),
      };
      if (kind === "stepped" || kind === "won" || (kind === "arrived" && fallen)) return [];
      return t(
        kind === "arrived" ? `tell.arrived.${this.board.scene.places[to].kind}` : `tell.${kind}`,
        values,
      );
    });
    return sentences.join(" ");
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
