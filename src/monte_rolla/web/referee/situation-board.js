// The referee's picture. It shows a position with its moves marked, and acts one out on request.

/** @import {Allowed, Colour, Ruling} from "../backend/types.js" */
/** @import {Pixel} from "../board/board-view.js" */
/** @import {Picked} from "./player-rows.js" */
/** @import {Situation} from "./situation.js" */
import { showMove } from "../board/show-move.js";
import { createFlatBoard } from "../board/board-view.js";
import { isAbort } from "../ui/errors.js";
import { sleep } from "../ui/pace.js";

const HOLD_MS = 2200;

export class SituationBoard {
  #line = "";
  #acting = new AbortController();
  #restore = () => {};

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.board = createFlatBoard(signal);
  }

  /** @param {string} line */
  async open(line) {
    if (line === this.#line) return;
    await this.board.prepare(line);
    this.#acting.abort();
    this.board.mark([]);
    this.board.place([]);
    await this.board.show(line);
    this.#line = line;
  }

  /** @param {Situation} situation @param {Ruling} ruling @param {Picked | undefined} picked */
  show({ players }, { allowed }, picked) {
    const { board } = this;
    this.#restore = () => {
      this.#acting.abort();
      for (const animation of board.element.getAnimations({ subtree: true })) animation.finish();
      board.place(players);
      const space = players.find(({ colour }) => colour === picked?.colour)?.marbles[picked?.which ?? 0] ?? 0;
      board.mark(
        picked
          ? [{ events: [{ kind: "stepped", colour: picked.colour, space, to: space }], style: "marble" }]
          : allowed.map(({ events }, index) => ({ events, index, style: "preview" })),
      );
    };
    this.#restore();
  }

  /** The marbles then go back to where they lay. False if something else has cut it short. @param {Allowed} move */
  async act({ events, marbles }) {
    this.#restore();
    const { board } = this;
    const { signal } = (this.#acting = new AbortController());
    board.mark([]);
    board.reveal([]);
    // After a fault in the motion, the move's result is still shown.
    await showMove(board, events, { stop: signal }).catch((error) => {
      if (isAbort(error)) throw error;
      reportError(error);
    });
    if (signal.aborted) return false;
    board.place(
      Object.entries(marbles).map(([colour, pair]) => ({
        colour: /** @type {Colour} */ (colour),
        marbles: pair,
      })),
    );
    board.mark([{ events, style: "trace" }]);
    await sleep(HOLD_MS);
    if (signal.aborted) return false;
    this.#restore();
    return true;
  }

  /** @param {Pixel} tap @param {Situation} situation @returns {Picked | undefined} */
  marbleAt(tap, { players }) {
    const all = players.flatMap(({ colour, marbles }) =>
      marbles.map((space, which) => ({ colour, space, which })),
    );
    return this.board.tapped(tap, all)[0];
  }

  /** @param {Pixel} tap @returns {number | undefined} */
  spaceAt(tap) {
    return this.board.tapped(
      tap,
      this.board.scene.places.map((_, space) => ({ space })),
    )[0]?.space;
  }
}
