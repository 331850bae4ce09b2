// The next game, as chosen on the first screen. It lasts until the page closes, so no name stays on the device.

/** @import {Colour, Level} from "../types.js" */
import { api } from "../shell/api.js";
import { go } from "../shell/navigation.js";

/** @typedef {{colour: Colour, who: "person" | "computer" | "nobody", level: Level, name: string}} PlannedSeat */

/** @type {Level[]} */
export const LEVELS = ["random", "greedy", "careful", "best"];

export const plan = {
  /** @type {PlannedSeat[]} */
  seats: [
    { colour: "red", who: "person", level: "greedy", name: "" },
    { colour: "blue", who: "computer", level: "greedy", name: "" },
    { colour: "green", who: "nobody", level: "greedy", name: "" },
    { colour: "yellow", who: "nobody", level: "greedy", name: "" },
  ],
  /** Who last went swimming, once somebody has said. @type {Colour | null} */
  swimmer: null,
  board: "standard",
  /** @type {Set<string>} */
  rules: new Set(),
  realDie: false,
};

/** Those who play, in turn order. */
export function players() {
  const seated = plan.seats.filter((seat) => seat.who !== "nobody");
  const first =
    seated.find((seat) => seat.colour === plan.swimmer) ??
    seated.find((seat) => seat.who === "person") ??
    seated[0];
  const index = seated.indexOf(first);
  return [...seated.slice(index), ...seated.slice(0, index)];
}

export async function startGame(board = plan.board) {
  const seats = players().map(({ colour, who, level, name }) => ({
    colour,
    name: who === "person" ? name : "",
    computer: who === "computer" ? level : null,
  }));
  const view = await api("/games", {
    body: { seats, board, rules: [...plan.rules].join() || "none", real_die: plan.realDie },
  });
  go(`/game/${view.id}`);
}
