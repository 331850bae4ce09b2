// What Python sends and takes. `python -m scripts.page_types` writes this file.

/**
 * @typedef {"red" | "blue" | "green" | "yellow"} Colour
 * @typedef {"random" | "friendly" | "greedy" | "careful" | "best"} Level
 * @typedef {"pond" | "lake" | "sea" | "meadow" | "double" | "stone" | "wave"} Kind
 * @typedef {"move" | "six" | "capture" | "wave" | "stone" | "double" | "lake" | "sea"} RuleCard
 * @typedef {"home" | "lesson" | "games" | "boards" | "editor" | "game" | "review" | "grown-ups" | "ruling" | "walk" | "station"} Screen
 * @typedef {"tall" | "square" | "wide" | "panorama"} Shape
 * @typedef {"short" | "medium" | "long"} Size
 * @typedef {"alpine" | "jungle" | "winter"} Look
 *
 * @typedef {object} Account
 * @property {Colour} colour
 * @property {number} luck
 * @property {number} choices
 * @property {number} others_choices
 * @property {Array<number>} rolls
 *
 * @typedef {object} Age
 * @property {number} days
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
 * @property {Array<OptionEntry>} options
 * @property {Array<RuleCardEntry>} rule_cards
 * @property {Array<string>} boards
 * @property {Record<string, string>} lines
 * @property {Record<string, Record<string, number>>} minutes
 * @property {Array<[string, Kind]>} symbols
 * @property {Array<Size>} sizes
 * @property {Array<"all" | "board" | "rules" | "counters" | "lending">} sheets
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
 * @typedef {object} Claim
 * @property {string} ticket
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
 * @typedef {object} GameToStart
 * @property {Array<NewSeat>} seats
 * @property {string} [board]
 * @property {string} [rules]
 * @property {boolean} [real_die]
 * @property {boolean} [reuse]
 *
 * @typedef {object} HandoverSize
 * @property {number} games
 * @property {number} boards
 *
 * @typedef {object} HeadStart
 * @property {Record<Colour, Array<number>>} marbles
 * @property {number} chance
 * @property {number} chance_without
 *
 * @typedef {object} HeadStartQuestion
 * @property {Array<NewSeat>} seats
 * @property {string} [board]
 * @property {string} [rules]
 * @property {boolean} [real_die]
 * @property {Array<Colour>} helped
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
 * @property {RuleCard} name
 * @property {Array<View>} views
 * @property {"goal" | "move" | "wave" | "which" | "six" | "stop" | "capture" | "stone" | "gift" | "spare" | "double" | "lake"} topic
 * @property {number} origin
 * @property {Array<View>} detour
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
 * @property {boolean} has_family
 *
 * @typedef {object} MoveMarble
 * @property {"move"} kind
 * @property {number} seq
 * @property {number} origin
 * @property {Colour | null} [victim]
 *
 * @typedef {object} MovePreview
 * @property {number} origin
 * @property {number} landing
 * @property {Colour | null} victim
 * @property {Array<GameEvent>} events
 *
 * @typedef {object} NamedBoard
 * @property {string} name
 * @property {string} line
 *
 * @typedef {object} NewSeat
 * @property {Colour} colour
 * @property {string} [name]
 * @property {Level | null} [computer]
 * @property {Array<number> | null} [head_start]
 *
 * @typedef {object} OptionEntry
 * @property {string} name
 * @property {"sheet" | "reviews" | "ours"} ground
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
 * @typedef {object} PlainRequest
 * @property {"advance" | "undo" | "agree" | "refuse"} kind
 * @property {number} seq
 *
 * @typedef {object} PlayedTurn
 * @property {Colour} colour
 * @property {Array<number>} dice
 * @property {Array<GameEvent>} events
 * @property {Record<Colour, [number, number]>} marbles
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
 * @typedef {object} Reseat
 * @property {Level | null} computer
 *
 * @typedef {object} Review
 * @property {boolean} exact
 * @property {boolean} faulty_table
 * @property {Array<Record<Colour, number>>} chances
 * @property {Array<TurningPoint>} turning_points
 * @property {Array<Account>} players
 * @property {number} luck_share
 *
 * @typedef {object} Roll
 * @property {"roll"} kind
 * @property {number} seq
 * @property {number | null} [face]
 *
 * @typedef {object} RuleCardEntry
 * @property {RuleCard} name
 * @property {Array<"sheet" | "reviews" | "ours">} grounds
 *
 * @typedef {object} Ruling
 * @property {boolean} can_roll
 * @property {Array<Allowed>} allowed
 * @property {Array<Forbidden>} forbidden
 * @property {string} record
 *
 * @typedef {object} RulingQuestion
 * @property {Array<NewSeat>} seats
 * @property {string} [board]
 * @property {string} [rules]
 * @property {boolean} [real_die]
 * @property {Record<string, Array<number>>} [marbles]
 * @property {Array<number>} [dice]
 *
 * @typedef {object} SavedBoard
 * @property {string} id
 * @property {string} name
 * @property {string} line
 *
 * @typedef {object} SavedBoards
 * @property {Array<SavedBoard>} boards
 * @property {SlopeLimits} limits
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
 * @typedef {object} SlopeLimits
 * @property {number} shortest
 * @property {number} longest
 * @property {number} most_waves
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
 */

export {};
