"""A game in play as a record, and back. `X-` headers carry who is a computer, and the real die."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping
from datetime import date

from monte_rolla.bots import LEVELS, Level
from monte_rolla.play.actions import (
    Action,
    Moved,
    Rolled,
    Setup,
)
from monte_rolla.play.game import Game
from monte_rolla.play.permissions import MAX_ACTIONS
from monte_rolla.record import Record, RecordError
from monte_rolla.rules import Colour
from monte_rolla.rules.normalising import plain

MAX_IMPORTED_TURNS = 10_000

_REAL_DIE = "X-Real die"
_NAME_IN_FILE = 20


def exported(game: Game) -> Record:
    return with_seats(game.record, game.computers, game.real_die)


def with_seats(record: Record, computers: Mapping[Colour, Level], real_die: bool) -> Record:
    """A copy whose headers name these computers and this die, and no others."""
    noted = record.copy()
    noted.notes = seats_of(record)[2]
    noted.notes += [(_computer_header(c), computers[c]) for c in record.start.players if c in computers]
    noted.notes += [(_REAL_DIE, "yes")] * real_die
    return noted


def seats_of(record: Record) -> tuple[dict[Colour, Level], bool, list[tuple[str, str]]]:
    """The computers, whether the die is real, and the other notes. A value that means nothing is a note."""
    meanings = {
        (plain(_computer_header(colour)), str(level)): (colour, level)
        for colour in record.start.players
        for level in LEVELS
    }
    computers, real_die, notes = dict[Colour, Level](), False, []
    for header, text in record.notes:
        if seat := meanings.get((plain(header), plain(text))):
            computers[seat[0]] = seat[1]
        elif (plain(header), plain(text)) == (plain(_REAL_DIE), "yes"):
            real_die = True
        else:
            notes.append((header, text))
    return computers, real_die, notes


def imported(data: bytes) -> tuple[Setup, list[Action]]:
    record = Record.parse(data)
    if (turns := len(record.turns)) > MAX_IMPORTED_TURNS:
        message = f"an imported game has at most {MAX_IMPORTED_TURNS:,} turns, and this has {turns:,}"
        raise RecordError("too-many-turns", message)
    setup, actions = split_record(record)
    if len(actions) > MAX_ACTIONS:
        message = f"a saved game has at most {MAX_ACTIONS:,} rolls and moves, and this has {len(actions):,}"
        raise RecordError("game-too-long", message)
    return setup, actions


def split_record(record: Record) -> tuple[Setup, list[Action]]:
    """A record as a game that is ready to go on."""
    blank = record.copy(with_turns=False)
    computers, real_die, blank.notes = seats_of(record)

    def rolls(colour: Colour | None, dice: tuple[int, ...]) -> list[Action]:
        by_hand = real_die and colour not in computers
        return [Rolled(face, by_hand=by_hand) for face in dice]

    actions: list[Action] = []
    for turn in record.turns:
        actions += rolls(turn.colour, turn.dice)
        actions.append(Moved(turn.move.origin, victim=turn.move.victim))
    actions += rolls(record.position.to_move, record.position.dice)
    return Setup(str(blank), computers, real_die), actions


def file_name(game_id: str, record: Record, day: date) -> str:
    """Like `monte-rolla-2026-12-25-lea-blue-turn-12-4f1c.txt`. The id stays out: it lets anyone watch."""
    players = [slug(record.names.get(colour, "")) or colour for colour in record.start.players]
    mark = hashlib.sha256(game_id.encode()).hexdigest()[:4]
    return f"monte-rolla-{day}-{'-'.join(players)}-turn-{len(record.turns)}-{mark}.txt"


def slug(name: str) -> str:
    """What every file system and header can take of a name, which may be nothing."""
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters[:_NAME_IN_FILE]))


def _computer_header(colour: Colour) -> str:
    return f"X-{colour.capitalize()} computer"
