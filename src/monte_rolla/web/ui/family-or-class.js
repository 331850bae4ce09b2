// How a device is used: by a family, or by one group after another in a class. A screen is handed the mode,
// and never asks which one it is.

/** @import {ChildView, Colour, SavedBoard, View} from "../backend/types.js" */
/** @import {Member} from "../device/line-up.js" */
/** @import {Child} from "./dom.js" */

/**
 * @typedef {object} Mode
 * @property {(address: {screen: string, id: string}) => boolean} allows Whether this address may be shown.
 * @property {boolean} canChoose Whether the players, the mountain and the language may be changed.
 * @property {boolean} canShare Whether a game may go to other devices, or be put right.
 * @property {(board?: string) => Promise<void>} play What Play does. The lesson suggests a mountain.
 * @property {(id: string) => void} noteGame Called before going on to a rematch, or to a game from the referee.
 * @property {(view: View) => Promise<Map<Colour, string>>} seatChildren The seats that win prizes here, each with its child's id if she has one.
 * @property {(member: Member) => Pick<ChildView, "shells" | "medals" | "pearls">} prizesOn
 * @property {() => boolean} hasPuzzles
 * @property {(isAskedFor?: boolean) => Promise<Solver | undefined>} solver Nothing if she would not say who she is.
 * @property {() => Promise<HomeExtras>} homeExtras What the first screen gains once saved work has been read.
 * @property {() => unknown} openSettings What lies behind the first screen's padlock.
 * @property {(...usual: Child[]) => Child[]} settings Those behind a game's padlock.
 * @property {() => HTMLElement} wayOut From a finished game.
 *
 * @typedef {object} Solver Whoever is doing puzzles.
 * @property {string} [child] Her id, if she is kept.
 * @property {() => Element} portrait
 * @property {import("../device/heard-lines.js").Listener} listener
 * @property {() => Pick<ChildView, "puzzles" | "pearls">} solved
 * @property {(id: string) => unknown} noteSolved Called once `app` has seen a puzzle solved.
 * @property {number} [chapter] One that is open to her from the start.
 * @property {boolean} [isFree] Whether every puzzle is open to her.
 *
 * @typedef {{tile?: HTMLElement, unfinished?: View, boards: SavedBoard[], isNearlyFull: boolean}} HomeExtras
 */

export {};
