// What Python sends and takes. `python -m scripts.page_types` writes this file.

/** @import {Options, Watch, Watcher} from "./backend.js" */

/**
 * @typedef {"red" | "blue" | "green" | "yellow"} Colour
 * @typedef {"random" | "friendly" | "greedy" | "careful" | "best"} Level
 * @typedef {"pond" | "lake" | "sea" | "meadow" | "double" | "stone" | "wave"} Kind
 * @typedef {"move" | "six" | "capture" | "wave" | "stone" | "double" | "lake" | "sea"} RuleCard
 * @typedef {"home" | "lesson" | "games" | "boards" | "editor" | "game" | "review" | "grown-ups" | "ruling" | "walk" | "station" | "puzzles" | "puzzle" | "build"} Screen
 * @typedef {"tall" | "square" | "wide" | "panorama"} Shape
 * @typedef {"short" | "medium" | "long"} Size
 * @typedef {"alpine" | "autumn" | "jungle" | "winter"} Look
 * @typedef {"count-aloud" | "counting" | "roll-on" | "forced" | "head-start"} Help
 * @typedef {"starting" | "knows" | "challenge"} Stage
 * @typedef {"party" | "straw" | "bobble" | "pirate" | "flowers" | "chef" | "ears" | "wizard" | "propeller" | "viking" | "top-hat" | "unicorn" | "none"} HatChoice
 * @typedef {"duck" | "toadstools" | "rabbit" | "balloon" | "windmill" | "hedgehog" | "whale" | "tent" | "rainbow" | "cow" | "castle" | "dragon"} Scenery
 *
 * @typedef {object} Allowed
 * @property {Array<GameEvent>} events
 * @property {Array<RuleCard>} cards
 * @property {Record<Colour, [number, number]>} marbles
 * @property {Colour | null} next_to_move
 * @property {boolean} photo_finish
 *
 * @typedef {object} Catalogue
 * @property {Array<Colour>} colours
 * @property {Array<Level>} levels
 * @property {Array<Help>} helps
 * @property {Array<StageEntry>} stages
 * @property {Array<OptionEntry>} options
 * @property {Array<RuleCardEntry>} rule_cards
 * @property {Array<string>} boards
 * @property {Record<string, string>} lines
 * @property {Record<string, Record<string, number>>} minutes
 * @property {number} seconds_a_turn
 * @property {number} seconds_counting
 * @property {Array<[string, Kind]>} symbols
 * @property {Array<Size>} sizes
 * @property {Array<"all" | "board" | "rules" | "counters" | "lending" | "teacher">} sheets
 * @property {Array<"which" | "ride" | "climb" | "blocked" | "sweep" | "throw" | "spare">} ideas
 * @property {Array<Gift>} gifts
 * @property {number} pearls_a_shell
 * @property {Array<Look>} looks
 * @property {string} first_mountain
 * @property {Array<ShapeEntry>} shapes
 * @property {Array<ScreenEntry>} screens
 * @property {Limits} limits
 * @property {Record<Colour, string>} animals
 *
 * @typedef {object} Check
 * @property {string} board
 * @property {Array<Trial>} trials
 * @property {Array<"endless" | "drags" | "unfair">} warnings
 *
 * @typedef {object} ChildSeat
 * @property {Colour} colour
 * @property {string | null} child
 *
 * @typedef {object} ChildSeats
 * @property {Array<ChildSeat>} seats
 *
 * @typedef {object} ChildView
 * @property {string} id
 * @property {number} face
 * @property {string} name
 * @property {Array<Help>} helps
 * @property {Stage | null} stage
 * @property {Array<string>} other_ids
 * @property {number} shells
 * @property {Array<Level>} medals
 * @property {number} pearls
 * @property {Array<string>} puzzles
 * @property {HatChoice | null} hat
 * @property {string | null} mountain
 * @property {Look | null} look
 *
 * @typedef {object} Children
 * @property {Array<ChildView>} children
 * @property {string} device
 *
 * @typedef {object} DieChoice
 * @property {number} face
 * @property {Array<MovePreview>} moves
 * @property {Array<number>} good
 *
 * @typedef {object} Drop
 * @property {Record<Colour, [number, number]>} before
 * @property {Array<GameEvent>} events
 * @property {Record<Colour, [number, number]>} after
 *
 * @typedef {object} GameEvent
 * @property {"stepped" | "captured" | "fell-in" | "swept" | "arrived" | "won"} kind
 * @property {Colour} colour
 * @property {number} space
 * @property {number} to
 *
 * @typedef {object} Forbidden
 * @property {number} origin
 * @property {number} landing
 * @property {"home" | "own-marble" | "own-on-double"} ban
 * @property {RuleCard} card
 *
 * @typedef {object} Gift
 * @property {"party" | "straw" | "bobble" | "pirate" | "flowers" | "chef" | "ears" | "wizard" | "propeller" | "viking" | "top-hat" | "unicorn" | "duck" | "toadstools" | "rabbit" | "balloon" | "windmill" | "hedgehog" | "whale" | "tent" | "rainbow" | "cow" | "castle" | "dragon"} name
 * @property {"hat" | "scenery"} kind
 * @property {number} shells
 *
 * @typedef {object} HandoverSize
 * @property {number} games
 * @property {number} boards
 * @property {number} children
 *
 * @typedef {object} HeadStart
 * @property {Record<Colour, Array<number>>} marbles
 * @property {number} chance
 * @property {number} chance_without
 *
 * @typedef {object} Hint
 * @property {MovePreview | null} move
 * @property {"roll" | "roll-on" | "only" | "wins" | "loses" | "throws" | "falls-too" | "falls-further" | "home" | "ride" | "least-harm" | "worth-the-fall" | "helps-too" | "spares" | "avoids-wave" | "summit" | "safe" | "avoids-stone" | "stop" | "best" | "no-fall" | "helps-home"} reason
 * @property {Colour | null} about
 * @property {Array<MovePreview>} helps_victim
 * @property {Array<GameEvent>} also
 *
 * @typedef {object} GameHistory
 * @property {Record<Colour, [number, number]>} start
 * @property {Array<PlayedTurn>} turns
 *
 * @typedef {object} Invitation
 * @property {Colour} colour
 * @property {"open" | "mine" | "own"} state
 * @property {string} game
 *
 * @typedef {object} LessonStep
 * @property {Array<View>} views
 * @property {"move" | "wave" | "capture" | "goal" | "six" | "stop" | "stone" | "downhill" | "spare" | "double" | "lake"} topic
 * @property {number} origin
 * @property {Array<View>} detour
 * @property {Array<View>} shown
 *
 * @typedef {object} Limits
 * @property {number} import_bytes
 * @property {number} player_name
 * @property {number} board_name
 * @property {number} board_text
 * @property {number} backup_bytes
 * @property {number} shortest_slope
 * @property {number} longest_slope
 * @property {number} most_waves
 * @property {number} children
 * @property {number} faces
 * @property {number} fewest_dice
 * @property {number} most_dice
 *
 * @typedef {object} Line
 * @property {string} line
 *
 * @typedef {object} Link
 * @property {string} url
 * @property {string} qr
 * @property {boolean} reachable
 *
 * @typedef {object} Loaded
 * @property {number} games
 * @property {number} boards
 * @property {number} kept
 * @property {number} damaged
 * @property {number} games_left
 * @property {number} boards_left
 * @property {Record<string, string>} causes
 * @property {number} kept_boards
 * @property {Array<string>} damaged_ids
 * @property {number} children
 * @property {number} children_left
 *
 * @typedef {object} MadePuzzle
 * @property {string} id
 *
 * @typedef {object} Manner
 * @property {number} pitch
 * @property {number} rate
 *
 * @typedef {object} Mending
 * @property {number | null} slope
 *
 * @typedef {object} MovePreview
 * @property {number} origin
 * @property {number} landing
 * @property {Colour | null} victim
 * @property {Array<GameEvent>} events
 *
 * @typedef {object} NewSeat
 * @property {Colour} colour
 * @property {string} [name]
 * @property {Level | null} [computer]
 * @property {Array<number> | null} [head_start]
 * @property {string | null} [child]
 *
 * @typedef {object} OldPrizes
 * @property {Colour} colour
 * @property {string} name
 * @property {number} shells
 * @property {Array<Level>} medals
 * @property {Array<string>} games
 *
 * @typedef {object} OptionEntry
 * @property {string} name
 * @property {"sheet" | "reviews" | "ours"} source
 * @property {Array<RuleCard>} changes
 *
 * @typedef {object} PendingUndo
 * @property {Colour} colour
 * @property {boolean} awaits_me
 * @property {boolean} mine
 *
 * @typedef {object} Place
 * @property {Kind} kind
 * @property {number} x
 * @property {number} y
 * @property {[number, number]} half
 * @property {Array<[number, number]>} slots
 * @property {number} size
 * @property {number | null} river
 * @property {number | null} entry
 *
 * @typedef {object} PlayedTurn
 * @property {Colour} colour
 * @property {Array<number>} dice
 * @property {Array<GameEvent>} events
 * @property {Record<Colour, [number, number]>} marbles
 *
 * @typedef {object} PlayerSummary
 * @property {Colour} colour
 * @property {number} luck
 * @property {number} choices
 * @property {number} others_choices
 * @property {Array<number>} rolls
 *
 * @typedef {object} PrintNotes
 * @property {number} counter
 * @property {Array<"small-counters" | "name-left-out" | "words-left-out">} caveats
 *
 * @typedef {object} Problem
 * @property {string} error
 * @property {string} code
 * @property {number | null} line
 * @property {Record<string, string | number>} details
 *
 * @typedef {object} PuzzleEntry
 * @property {string} id
 * @property {number} chapter
 * @property {"which" | "ride" | "climb" | "blocked" | "sweep" | "throw" | "spare"} idea
 * @property {Array<number>} dice
 *
 * @typedef {object} PuzzleStep
 * @property {number} face
 * @property {number} origin
 *
 * @typedef {object} PuzzleView
 * @property {View} view
 * @property {Array<number>} dice
 * @property {Array<DieChoice>} choices
 * @property {"open" | "solved" | "out-of-dice" | "rival-home"} outcome
 * @property {Array<number>} in_play
 *
 * @typedef {object} Review
 * @property {boolean} exact
 * @property {boolean} faulty_table
 * @property {Array<Record<Colour, number>>} chances
 * @property {Array<TurningPoint>} turning_points
 * @property {Array<PlayerSummary>} players
 * @property {number} luck_share
 *
 * @typedef {object} RuleCardEntry
 * @property {RuleCard} name
 * @property {Array<"sheet" | "reviews" | "ours">} sources
 *
 * @typedef {object} Ruling
 * @property {boolean} can_roll
 * @property {Array<Allowed>} allowed
 * @property {Array<Forbidden>} forbidden
 * @property {string} record
 *
 * @typedef {object} SavedBoard
 * @property {string} id
 * @property {string} name
 * @property {string} line
 *
 * @typedef {object} SavedBoards
 * @property {Array<SavedBoard>} boards
 *
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {number} played
 * @property {View | null} view
 * @property {boolean} starter
 *
 * @typedef {object} SavedGames
 * @property {Array<SavedGame>} games
 * @property {number | null} next
 * @property {number | null} room
 *
 * @typedef {object} Scene
 * @property {string} svg
 * @property {number} width
 * @property {number} height
 * @property {Array<Place>} places
 * @property {Array<Array<[number, number]>>} rivers
 * @property {Array<Array<[number, number]>>} trails
 * @property {Array<[number, number]>} bridges
 * @property {Array<[number, number]>} summits
 * @property {Look} look
 * @property {string} numbers
 *
 * @typedef {object} ScreenEntry
 * @property {Screen} name
 * @property {string} path
 *
 * @typedef {object} Script
 * @property {string} language
 * @property {Record<string, string>} lines
 * @property {Record<string, string>} colours
 * @property {Record<string, Manner>} manners
 * @property {Record<string, number>} clips
 *
 * @typedef {object} Seat
 * @property {Colour} colour
 * @property {string} name
 * @property {[number, number]} marbles
 * @property {Level | null} computer
 * @property {boolean} mine
 * @property {boolean} connected
 * @property {boolean} offered
 *
 * @typedef {object} ShapeEntry
 * @property {Shape} name
 * @property {number} aspect
 *
 * @typedef {object} StageEntry
 * @property {Stage} name
 * @property {Array<Help>} helps
 * @property {Level} robot
 *
 * @typedef {object} Step
 * @property {"roll" | "move" | "undo" | "undo-asked" | "undo-agreed" | "undo-refused" | "undo-withdrawn" | "offer" | "seat" | "rematch" | "replaced"} kind
 * @property {Colour | null} colour
 * @property {Array<GameEvent>} events
 *
 * @typedef {object} Tidied
 * @property {number} deleted
 * @property {number} unseen
 *
 * @typedef {object} Trial
 * @property {number} players
 * @property {number} games
 * @property {number} unfinished
 * @property {number | null} usual_turns
 * @property {number | null} long_turns
 * @property {number | null} usual_minutes
 * @property {number | null} long_minutes
 * @property {Array<number> | null} seat_chances
 * @property {number | null} margin
 * @property {number | null} rides_a_game
 * @property {number | null} cascades_a_game
 * @property {number | null} chooser_wins
 *
 * @typedef {object} TurningPoint
 * @property {number} turn
 * @property {Colour} colour
 * @property {Array<number>} dice
 * @property {Array<GameEvent> | null} played
 * @property {Array<GameEvent> | null} better
 * @property {number} loss
 *
 * @typedef {object} View
 * @property {string} id
 * @property {number} seq
 * @property {string} board
 * @property {Array<string>} rules
 * @property {boolean} real_die
 * @property {boolean} has_head_starts
 * @property {Array<Seat>} seats
 * @property {Colour | null} to_move
 * @property {Array<number>} dice
 * @property {number} turns
 * @property {Colour | null} winner
 * @property {boolean} photo_finish
 * @property {Step | null} last
 * @property {boolean} can_roll
 * @property {Array<MovePreview>} moves
 * @property {boolean} can_advance
 * @property {boolean} can_undo
 * @property {PendingUndo | null} undo_request
 * @property {boolean} starter
 * @property {boolean} watching
 * @property {string | null} rematch
 * @property {boolean} replaced
 *
 * @typedef {object} Requests
 * @property {(options?: Options<File>) => Promise<File>} saveBackup
 * @property {(backup: Blob, options?: Options<Loaded>) => Promise<Loaded>} loadBackup
 * @property {(options?: Options<SavedBoards>) => Promise<SavedBoards>} listBoards
 * @property {(fields: {name: string, line: string}, options?: Options<SavedBoard>) => Promise<SavedBoard>} saveBoard
 * @property {(boardId: string, fields: {name: string, line: string}, options?: Options<SavedBoard>) => Promise<SavedBoard>} changeBoard
 * @property {(boardId: string, options?: Options<void>) => Promise<void>} deleteBoard
 * @property {(fields: {board: string}, options?: Options<Line>) => Promise<Line>} readBoard
 * @property {(fields: {board: string, rules?: string}, options?: Options<Check>) => Promise<Check>} checkBoard
 * @property {(fields: {board: string, players: number, rules?: string}, options?: Options<Mending>) => Promise<Mending>} findMending
 * @property {(fields: {board: string, marbles: Record<string, Array<number>>, space: number}, options?: Options<Drop>) => Promise<Drop>} dropMarble
 * @property {(fields: {size: Size}, options?: Options<Line>) => Promise<Line>} inventBoard
 * @property {(options?: Options<Children>) => Promise<Children>} listChildren
 * @property {(fields: {id: string, face: number, old_prizes?: OldPrizes | null}, options?: Options<void>) => Promise<void>} addChild
 * @property {(childId: string, fields?: {face?: number | null, name?: string | null, helps?: Array<Help> | null, stage?: Stage | null, hat?: HatChoice | null, look?: Look | null}, options?: Options<void>) => Promise<void>} changeChild
 * @property {(childId: string, fields: {name: string, line: string}, options?: Options<void>) => Promise<void>} saveMountain
 * @property {(childId: string, fields: {other: string}, options?: Options<void>) => Promise<void>} joinChildren
 * @property {(childId: string, options?: Options<void>) => Promise<void>} deleteChild
 * @property {(gameId: string, fields: {seats: Array<ChildSeat>}, options?: Options<ChildSeats>) => Promise<ChildSeats>} seatChildren
 * @property {(fields: {seats: Array<NewSeat>, board?: string, rules?: string, real_die?: boolean, reuse?: boolean}, options?: Options<View>) => Promise<View>} startGame
 * @property {(record: Blob, options?: Options<View>) => Promise<View>} importGame
 * @property {(gameId: string, options?: Options<File>) => Promise<File>} exportGame
 * @property {(fields?: {skip?: number}, options?: Options<SavedGames>) => Promise<SavedGames>} listGames
 * @property {(gameId: string, options?: Options<void>) => Promise<void>} deleteGame
 * @property {(fields: {days: number}, options?: Options<Tidied>) => Promise<Tidied>} deleteFinished
 * @property {(fields: {seats: Array<NewSeat>, board?: string, rules?: string, real_die?: boolean, helped: Array<Colour>}, options?: Options<HeadStart>) => Promise<HeadStart>} findHeadStart
 * @property {(gameId: string, fields: {seq: number}, options?: Options<Hint>) => Promise<Hint>} giveHint
 * @property {(options?: Options<Catalogue>) => Promise<Catalogue>} readCatalogue
 * @property {(options?: Options<Record<string, string>>) => Promise<Record<string, string>>} listLanguages
 * @property {(code: string, options?: Options<Record<string, string>>) => Promise<Record<string, string>>} readWords
 * @property {(code: string, options?: Options<Script>) => Promise<Script>} readScript
 * @property {(options?: Options<Array<LessonStep>>) => Promise<Array<LessonStep>>} readLesson
 * @property {(fields: {path: string}, options?: Options<Link>) => Promise<Link>} makeLink
 * @property {(fields?: {board?: string, shape?: Shape}, options?: Options<Scene>) => Promise<Scene>} drawScene
 * @property {(fields?: {board?: string}, options?: Options<string>) => Promise<string>} drawBoard
 * @property {(card: RuleCard, fields?: {option?: string | null}, options?: Options<string>) => Promise<string>} drawRule
 * @property {(gameId: string, fields?: {polling?: boolean}, options?: Options<View>) => Promise<View>} viewGame
 * @property {(gameId: string, watcher: Watcher, signal: AbortSignal) => Watch} watchGame
 * @property {(gameId: string, fields: {kind: "roll" | "move" | "advance" | "undo" | "agree" | "refuse", seq: number, face?: number | null, origin?: number | null, victim?: Colour | null}, options?: Options<View>) => Promise<View>} act
 * @property {(gameId: string, fields?: {first?: Colour | null}, options?: Options<View>) => Promise<View>} rematch
 * @property {(gameId: string, record: Blob, options?: Options<View>) => Promise<View>} correctGame
 * @property {(gameId: string, options?: Options<View>) => Promise<View>} latestGame
 * @property {(fields: {board: string, paper?: "a4" | "letter", language?: string, tiled?: boolean, name?: string, rules?: string, sheet?: "all" | "board" | "rules" | "counters" | "lending" | "teacher", numbers?: boolean}, options?: Options<File>) => Promise<File>} printBoard
 * @property {(fields: {board: string, paper?: "a4" | "letter", language?: string, tiled?: boolean, name?: string, rules?: string, sheet?: "all" | "board" | "rules" | "counters" | "lending" | "teacher", numbers?: boolean}, options?: Options<PrintNotes>) => Promise<PrintNotes>} printNotes
 * @property {(options?: Options<Array<PuzzleEntry>>) => Promise<Array<PuzzleEntry>>} listPuzzles
 * @property {(fields: {dice: number, child?: string | null}, options?: Options<MadePuzzle>) => Promise<MadePuzzle>} makePuzzle
 * @property {(puzzleId: string, fields: {steps: Array<PuzzleStep>, child?: string | null}, options?: Options<PuzzleView>) => Promise<PuzzleView>} playPuzzle
 * @property {(fields: {chapter: number, paper?: "a4" | "letter", language?: string}, options?: Options<File>) => Promise<File>} printPuzzles
 * @property {(gameId: string, options?: Options<GameHistory>) => Promise<GameHistory>} listTurns
 * @property {(gameId: string, options?: Options<Review>) => Promise<Review>} reviewGame
 * @property {(fields: {seats: Array<NewSeat>, board?: string, rules?: string, real_die?: boolean, marbles?: Record<string, Array<number>>, dice?: Array<number>}, options?: Options<Ruling>) => Promise<Ruling>} giveRuling
 * @property {(gameId: string, colour: Colour, options?: Options<Link>) => Promise<Link>} offerSeat
 * @property {(gameId: string, options?: Options<Record<string, Link>>) => Promise<Record<string, Link>>} listOffers
 * @property {(gameId: string, fields: {ticket: string}, options?: Options<Invitation>) => Promise<Invitation>} readInvitation
 * @property {(gameId: string, fields: {ticket: string}, options?: Options<View>) => Promise<View>} claimSeat
 * @property {(gameId: string, colour: Colour, fields: {computer: Level | null}, options?: Options<View>) => Promise<View>} changeSeat
 * @property {(gameId: string, options?: Options<void>) => Promise<void>} leaveGame
 * @property {(fields: {ticket: string}, options?: Options<HandoverSize>) => Promise<HandoverSize>} readHandover
 * @property {(fields: {ticket: string}, options?: Options<HandoverSize>) => Promise<HandoverSize>} claimHandover
 */

export {};
