// All that the page can ask of the game: one function for each request. Only an implementation knows how it travels.

/** @import * as T from "./types.js" */

/**
 * @typedef {Omit<T.Roll, "seq"> | Omit<T.MoveMarble, "seq"> | Omit<T.PlainRequest, "seq">} PlayRequest
 * @typedef {Record<"board" | "name" | "paper" | "language" | "tiled" | "rules" | "sheet" | "numbers", string>} PrintOrder
 *
 * @typedef {object} Watcher What a watched game reports to.
 * @property {(view: T.View) => void} view The game as it stands: at first, and after each change.
 * @property {() => void} waiting No view is known to be current, until the next one.
 * @property {() => void} lost The game cannot be reached. Trying goes on.
 * @property {() => void} gone The game has been deleted.
 */

/**
 * What only the static site has. Each change of its `status` comes as a `site` event on the window.
 * @typedef {object} Site
 * @property {SiteStatus} status
 * @property {() => Promise<void>} prepare Start Python and then store the site, with nobody waiting for it.
 * @property {() => Promise<void>} stopSaving Go on in memory, until the page closes.
 * @property {() => Promise<boolean>} takeUpdate True if a new version has taken over. The page must then reload.
 *
 * @typedef {object} SiteStatus
 * @property {number | null} wait While somebody waits for Python, how far it has got, from 0 to 1.
 * @property {"packing" | "ready" | "interrupted" | "unable"} trip Whether all is stored for play with no network.
 * @property {number} packed The share that is stored.
 * @property {boolean} hasUpdate
 * @property {boolean} isSaving
 */

/**
 * A request that fails throws a `Refusal`. Aborting a `signal` gives a slow job up.
 * @typedef {object} Backend
 * @property {Site} [site] There, all that needs a second device is refused as `needs-server`.
 * @property {() => Promise<T.Catalogue>} catalogue
 * @property {() => Promise<Record<string, string>>} languages
 * @property {(language: string) => Promise<Record<string, string>>} words
 * @property {(address: string) => Promise<T.Link>} link One of the page's addresses, for another device.
 *
 * @property {(game: T.GameToStart) => Promise<T.View>} startGame
 * @property {(question: T.HeadStartQuestion) => Promise<T.HeadStart>} headStart
 * @property {(record: Blob) => Promise<T.View>} importGame
 * @property {(id: string) => Promise<File>} exportGame
 * @property {(skip?: number) => Promise<T.SavedGames>} listGames
 * @property {(id: string) => Promise<T.View>} viewGame
 * @property {(id: string, watcher: Watcher, signal: AbortSignal) => {restart(): void}} watchGame
 * @property {(id: string, request: PlayRequest, seq: number) => Promise<T.View>} act
 * @property {(id: string, first: T.Colour) => Promise<T.View>} rematch
 * @property {(id: string, record: Blob) => Promise<T.View>} correctGame
 * @property {(id: string) => Promise<T.View>} latestGame The one that this game's players have come to.
 * @property {(id: string) => Promise<void>} deleteGame
 * @property {(days: number, oncount: (count: T.Tidied) => void) => Promise<T.Tidied>} deleteFinished
 * @property {() => Promise<File>} saveBackup
 * @property {(backup: Blob, oncount: (count: T.Loaded) => void) => Promise<T.Loaded>} loadBackup
 *
 * @property {() => Promise<T.Link>} serverLink Where another device finds the first screen.
 * @property {(id: string, colour: T.Colour) => Promise<T.Link>} offerSeat
 * @property {(id: string) => Promise<Record<string, T.Link>>} listOffers
 * @property {(id: string, ticket: string) => Promise<T.Invitation>} readInvitation
 * @property {(id: string, ticket: string) => Promise<T.View>} claimSeat
 * @property {(id: string, colour: T.Colour, computer: T.Level | null) => Promise<T.View>} reseat
 * @property {(id: string) => Promise<void>} leaveGame
 * @property {(ticket: string) => Promise<T.HandoverSize>} readHandover
 * @property {(ticket: string) => Promise<T.HandoverSize>} claimHandover
 *
 * @property {() => Promise<T.LessonStep[]>} lesson
 * @property {(id: string, seq: number) => Promise<T.Hint>} hint
 * @property {(question: T.RulingQuestion) => Promise<T.Ruling>} ruling
 * @property {(id: string) => Promise<T.GameHistory>} history
 * @property {(id: string, signal: AbortSignal) => Promise<T.Review>} review
 *
 * @property {() => Promise<T.SavedBoard[]>} listBoards
 * @property {(board: T.NamedBoard) => Promise<T.SavedBoard>} saveBoard
 * @property {(id: string, board: T.NamedBoard) => Promise<T.SavedBoard>} changeBoard
 * @property {(id: string) => Promise<void>} deleteBoard
 * @property {(typed: string) => Promise<string>} readBoard Its plain line, from a name or a line as typed.
 * @property {(board: string, rules: string, signal: AbortSignal) => Promise<T.Check>} checkBoard
 * @property {(size: T.Size, signal: AbortSignal) => Promise<string>} surpriseBoard
 * @property {(order: PrintOrder, signal: AbortSignal) => Promise<T.PrintNotes>} printNotes
 * @property {(order: PrintOrder, signal: AbortSignal) => Promise<File>} print
 *
 * @property {(board: string, shape: T.Shape) => Promise<T.Scene>} scene
 * @property {(board: string) => Promise<string>} boardPicture An address for an `img`.
 * @property {(card: T.RuleCard, option?: string) => Promise<string>} rulePicture Likewise.
 */

export { backend } from "./chosen.js";
