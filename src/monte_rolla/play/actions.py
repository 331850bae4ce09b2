"""What is stored of a game: its set-up, then an append-only list of actions."""

import json
from dataclasses import dataclass, fields
from typing import Literal

from monte_rolla.bots import Level
from monte_rolla.rules import Colour

ActionKind = Literal[
    "roll", "move", "undo", "undo-asked", "undo-agreed", "undo-refused", "offer", "seat", "rematch"
]


@dataclass(frozen=True, slots=True)
class Action:
    kind: ActionKind
    face: int | None = None
    by_hand: bool | None = None
    """The face was read from a real die."""
    origin: int | None = None
    victim: Colour | None = None
    colour: Colour | None = None
    holder: str | None = None
    computer: Level | None = None
    ticket: str | None = None
    """The digest of the secret that claims an offered seat."""
    game: str | None = None

    def to_json(self) -> str:
        values = {name: value for name in _FIELDS if (value := getattr(self, name)) is not None}
        return json.dumps(values, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Action":
        return cls(**json.loads(text))


_FIELDS = tuple(field.name for field in fields(Action))


@dataclass(frozen=True)
class Setup:
    headers: str
    """A record with no turns."""
    computers: dict[Colour, Level]
    real_die: bool = False

    def to_json(self) -> str:
        return json.dumps({"headers": self.headers, "computers": self.computers, "real_die": self.real_die})

    @classmethod
    def from_json(cls, text: str) -> "Setup":
        return cls(**json.loads(text))
