// The next game, as chosen on the first screen. It lasts until the page closes, so no name stays on the device.

/** @import {Colour, Level} from "../backend/types.js" */
import { backend } from "../backend/backend.js";
import { catalogue } from "../shell/catalogue.js";
import { go } from "../shell/navigation.js";

/** @typedef {{colour: Colour, who: "person" | "computer" | "nobody", level: Level, name: string}} PlannedSeat */

export const plan = {
  /** @type {PlannedSeat[]} */
  seats: catalogue.colours.map((colour, index) => ({
    colour,
    who: index === 0 ? "person" : index === 1 ? "computer" : "nobody",
    level: "greedy",
    name: "",
  })),
  /** Who last went swimming, once somebody has said. @type {Colour | null} */
  swimmer: null,
  board: catalogue.boards[0],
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
  const { id } = await backend.startGame({
    seats,
    board,
    rules: rulesText(plan.rules),
    real_die: plan.realDie,
  });
  go("game", { id });
}

/** @param {Set<string>} options */
export function rulesText(options) {
  return [...options].join() || "none";
}
