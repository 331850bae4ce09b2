// The board as the rest of the page knows it. Only an implementation touches the picture.

/** @import {Colour, GameEvent, Look, Scene, Scenery} from "../backend/types.js" */
/** @import {Beat, Timeline} from "./timeline.js" */
import { FlatBoard } from "./flat/flat-board.js";

/**
 * @typedef {[number, number]} Pixel A place in the browser's window.
 * @typedef {{space: number, colour?: Colour}} Target A space; or with a colour, that player's marbles on it.
 * @typedef {{look?: Look | null, gifts?: Scenery[]}} Decor Of a child's own mountain. The flat board has none.
 *
 * @typedef {object} Mark
 * @property {GameEvent[]} events
 * @property {"preview" | "marble" | "trace"} style All that a move would do; only which marble; or a past move.
 * @property {number} [index] Which of the moves on offer it is. It shares a colour and a tag with its button.
 */

/**
 * @typedef {object} BoardView
 * @property {HTMLElement} element With `data-tappable`, and the `data-testid` names `board` and `marble`.
 * @property {HTMLElement} [control] A button for its camera, to be put where it covers nothing of the board.
 * @property {Scene} scene What is shown, as data.
 * @property {(line: string, decor?: Decor) => Promise<void>} show Resolves once this board, or a later one, is drawn.
 * @property {(line: string) => Promise<unknown>} prepare Get ready to show a board with no wait.
 * @property {(isShown: boolean) => void} [showNumbers] Of the spaces.
 * @property {(seats: {colour: Colour, marbles: number[]}[], sunk?: number) => void} place Put the marbles on their spaces. Those in the basin `sunk` are under water.
 * @property {(marks: Mark[]) => void} mark These replace the marks before.
 * @property {(lit: number[] | null) => void} highlight Dim every marked move but these; or with null, none.
 * @property {(timeline: Timeline, onbeat: (beat: Beat) => void, stop?: AbortSignal) => Promise<void>} play Calls `onbeat` at each beat.
 * @property {((tap: Pixel) => void) | null} ontap
 * @property {<T extends Target>(tap: Pixel, targets: T[]) => T[]} tapped Those that are drawn under the tap.
 * @property {(space: number) => Pixel} pixelOf
 * @property {(space: number, element: HTMLElement) => () => void} pin Lay an element over a space, in a box 100 of the scene's units wide. Gives its remover.
 * @property {(spaces: number[], purpose?: "play" | "count" | "cascade" | "stay") => void} reveal Bring these into view, the first above all. With `stay` they remain there, or with no spaces the whole mountain does.
 *
 * @typedef {BoardView & Required<Pick<BoardView, "showNumbers">>} WholeBoardView One that shows all the board at once.
 */

/** For the editor, the referee and the review, which need the whole board at a glance. @param {AbortSignal} signal @returns {WholeBoardView} */
export function createFlatBoard(signal) {
  return new FlatBoard(signal);
}
