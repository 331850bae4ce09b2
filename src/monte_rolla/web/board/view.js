// The board as the rest of the page knows it. Only an implementation touches the picture.

/** @import {Colour, GameEvent, Scene} from "../backend/types.js" */
/** @import {Beat, Timeline} from "./timeline.js" */
import { FlatBoard } from "./flat/flat-board.js";

/**
 * @typedef {[number, number]} Pixel A place in the browser's window.
 * @typedef {{space: number, colour?: Colour}} Target A space; or with a colour, that player's marbles on it.
 *
 * @typedef {object} Mark
 * @property {GameEvent[]} events
 * @property {"preview" | "marble" | "trace"} style All that a move would do; only which marble; or a past move.
 * @property {number} [badge] Which sign it shares with its button.
 */

/**
 * @typedef {object} BoardView
 * @property {HTMLElement} element With `data-tappable`, and the `data-testid` names `board` and `marble`.
 * @property {Scene} scene What is shown, as data.
 * @property {(line: string) => Promise<void>} show Resolves once this board, or a later one, is drawn.
 * @property {(line: string) => Promise<unknown>} prepare Load a board, so that `show` need not wait for it.
 * @property {(seats: {colour: Colour, marbles: number[]}[]) => void} place Put the marbles on their spaces.
 * @property {(marks: Mark[]) => void} mark These replace the marks before.
 * @property {(badge: number | null) => void} highlight Dim every marked move but one; or with null, none.
 * @property {(timeline: Timeline, onbeat: (beat: Beat) => void) => Promise<void>} play Calls `onbeat` at each beat.
 * @property {((tap: Pixel) => void) | null} ontap
 * @property {<T extends Target>(tap: Pixel, targets: T[]) => T[]} tapped Those at the nearest spot within reach.
 * @property {(space: number) => Pixel} pixelOf
 * @property {(space: number, element: HTMLElement) => () => void} pin Lay an element over a space; gives its remover.
 * @property {(spaces: number[]) => void} reveal Bring these into view.
 */

/** @param {AbortSignal} signal @returns {BoardView} */
export function createBoard(signal) {
  return new FlatBoard(signal);
}
