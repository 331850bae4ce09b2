// The shapes that the server sends. `/openapi.json` describes each field.

/**
 * @typedef {"red" | "blue" | "green" | "yellow"} Colour
 * @typedef {"random" | "greedy" | "careful" | "best"} Level
 * @typedef {"pond" | "lake" | "sea" | "meadow" | "double" | "stone" | "wave"} Kind
 * @typedef {[number, number]} Point
 *
 * @typedef {object} GameEvent
 * @property {"stepped" | "captured" | "fell-in" | "swept" | "arrived" | "won"} kind
 * @property {Colour} colour
 * @property {number} space
 * @property {number} to
 *
 * @typedef {{origin: number, landing: number, victim: Colour | null, events: GameEvent[]}} Option
 *
 * @typedef {object} Seat
 * @property {Colour} colour
 * @property {string} name
 * @property {number[]} marbles
 * @property {Level | null} computer
 * @property {boolean} mine
 * @property {boolean} connected
 * @property {boolean} offered
 *
 * @typedef {object} View
 * @property {string} id
 * @property {number} seq
 * @property {string} board
 * @property {string[]} rules
 * @property {boolean} real_die
 * @property {Seat[]} seats
 * @property {Colour | null} to_move
 * @property {number[]} dice
 * @property {number} turns
 * @property {Colour | null} winner
 * @property {boolean} photo_finish
 * @property {{kind: string, colour: Colour | null, events: GameEvent[]} | null} last
 * @property {boolean} can_roll
 * @property {Option[]} moves
 * @property {boolean} can_advance
 * @property {boolean} can_undo
 * @property {{colour: Colour, awaits_me: boolean} | null} undo_request
 * @property {boolean} starter
 * @property {boolean} watching
 * @property {string | null} rematch
 *
 * @typedef {{kind: string, face?: number, origin?: number, victim?: Colour | null}} Wish
 *
 * @typedef {object} Place
 * @property {Kind} kind
 * @property {number} x
 * @property {number} y
 * @property {Point[]} slots
 * @property {number} size
 * @property {number | null} river
 * @property {number | null} entry
 *
 * @typedef {{svg: string, width: number, height: number, places: Place[], rivers: Point[][]}} Picture
 * @typedef {{id: string, played: number, view: View | null, starter: boolean}} SavedGame
 * @typedef {{id: string, name: string, line: string}} SavedBoard
 * @typedef {{url: string, qr: string, reachable: boolean}} Address
 *
 * @typedef {object} Visit One stay on a screen.
 * @property {AbortSignal} signal Aborts when the stay ends.
 * @property {string} id The game's id, where the address has one.
 * @property {(title: string, content: HTMLElement) => void} mount
 */

export {};
