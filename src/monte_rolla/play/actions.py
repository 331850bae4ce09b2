"""What is stored of a game: its set-up, then an append-only list of actions."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Literal, get_args

from monte_rolla.bots import LEVELS, Level
from monte_rolla.record import Record
from monte_rolla.rules import Colour, MonteRollaError

ActionKind = Literal[
    "roll",
    "move",
    "undo",
    "undo-asked",
    "undo-agreed",
    "undo-refused",
    "undo-withdrawn",
    "offer",
    "seat",
    "rematch",
    "replaced",
]
_LONGEST_ACTION = 300


@dataclass(frozen=True)
class Rolled:
    kind: ClassVar[ActionKind] = "roll"
    face: int
    by_hand: bool = False
    """The face was read from a real die."""


@dataclass(frozen=True)
class Moved:
    kind: ClassVar[ActionKind] = "move"
    origin: int
    victim: Colour | None = None


@dataclass(frozen=True)
class Undone:
    kind: ClassVar[ActionKind] = "undo"


@dataclass(frozen=True)
class UndoAsked:
    kind: ClassVar[ActionKind] = "undo-asked"
    holder: str


@dataclass(frozen=True)
class UndoAgreed:
    kind: ClassVar[ActionKind] = "undo-agreed"
    holder: str


@dataclass(frozen=True)
class UndoRefused:
    kind: ClassVar[ActionKind] = "undo-refused"


@dataclass(frozen=True)
class UndoWithdrawn:
    kind: ClassVar[ActionKind] = "undo-withdrawn"


@dataclass(frozen=True)
class SeatOffered:
    kind: ClassVar[ActionKind] = "offer"
    colour: Colour
    ticket: str
    """The digest of the secret that claims the seat."""
    game: str | None = None
    seq: int | None = None
    """If it is carried over from an earlier game: that game, and the action that made it."""


@dataclass(frozen=True)
class SeatGiven:
    """To a guest, to a computer, or with neither, back to the starter."""

    kind: ClassVar[ActionKind] = "seat"
    colour: Colour
    holder: str | None = None
    computer: Level | None = None


@dataclass(frozen=True)
class RematchStarted:
    kind: ClassVar[ActionKind] = "rematch"
    game: str


@dataclass(frozen=True)
class Replaced:
    """The marbles were put right, and play goes on in another game. A copy does not know in which."""

    kind: ClassVar[ActionKind] = "replaced"
    game: str | None = None


Action = (
    Rolled
    | Moved
    | Undone
    | UndoAsked
    | UndoAgreed
    | UndoRefused
    | UndoWithdrawn
    | SeatOffered
    | SeatGiven
    | RematchStarted
    | Replaced
)
_BY_KIND: dict[str, type[Action]] = {each.kind: each for each in get_args(Action)}


def format_action(action: Action) -> str:
    given = {name: value for name, value in vars(action).items() if value is not None and value is not False}
    return json.dumps({"kind": action.kind, **given}, separators=(",", ":"))


# Games repeat the same few rolls and moves.
@lru_cache(maxsize=4096)
def parse_action(text: str) -> Action:
    values = dict(json.loads(text))
    return _BY_KIND[values.pop("kind")](**values)


@dataclass(frozen=True)
class Setup:
    headers: str
    """A record with no turns."""
    computers: dict[Colour, Level]
    real_die: bool = False
    has_head_starts: bool = False
    """Then a rematch keeps the record's `Start`. An imported game's may be any position, and is not kept."""

    def to_json(self) -> str:
        stored = {"headers": self.headers, "computers": self.computers, "real_die": self.real_die}
        return json.dumps(stored | {"has_head_starts": True} if self.has_head_starts else stored)

    @classmethod
    def from_json(cls, text: str) -> "Setup":
        return cls(**json.loads(text))


def is_well_formed(setup: str, actions: Iterable[str]) -> bool:
    """Whether each field of a game from outside holds what it should. Replaying it checks the rest."""

    def is_word(value: object) -> bool:
        return isinstance(value, str) and bool(re.fullmatch("[A-Za-z0-9_-]{1,64}", value))

    try:
        parsed = Setup.from_json(setup)
        players = Record.parse(parsed.headers).start.players
        fits: dict[str, Callable[[object], bool]] = {
            **dict.fromkeys(("face", "origin", "seq"), lambda value: type(value) is int),
            **dict.fromkeys(("by_hand", "real_die", "has_head_starts"), lambda value: type(value) is bool),
            **dict.fromkeys(("holder", "ticket", "game"), is_word),
            **dict.fromkeys(("colour", "victim"), players.__contains__),
            "computer": LEVELS.__contains__,
        }
        fields: list[tuple[str, object]] = [
            (name, getattr(parsed, name)) for name in vars(parsed) if name in fits
        ]
        for colour, level in parsed.computers.items():
            fields += [("colour", colour), ("computer", level)]
        for body in set(actions):
            if len(body) > _LONGEST_ACTION:
                return False
            fields += [field for field in json.loads(body).items() if field[0] != "kind"]
            parse_action(body)
        return all(fits[name](value) for name, value in fields)
    except (MonteRollaError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return False
