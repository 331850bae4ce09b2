"""What passes between `app` and its stores. A store does not read set-ups and actions: they are text."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal

from monte_rolla.app.input_checks import Within

ID_PATTERN = "[A-Za-z0-9_-]{1,32}"
Id = Annotated[str, Within(pattern=ID_PATTERN)]

RowKind = Literal["child", "taken-back", "result", "solved", "seat"]


@dataclass(frozen=True)
class FamilyRow:
    """One thing that is known of an owner's children. `family_rows.py` makes and reads these."""

    owner: str
    kind: RowKind
    name: str
    """For a seat, its game's id."""
    part: str
    body: str

    @property
    def key(self) -> tuple[str, str, str]:
        """An owner has one row at most under each."""
        return self.kind, self.name, self.part


@dataclass(frozen=True)
class StoredGame:
    id: str
    setup: str
    starter: str | None
    actions: list[str] = field(default_factory=list)
    guests: list[str] = field(default_factory=list)
    """Devices to list the game for, besides its starter. Written, and not read back."""
    at: int = 0
    """When it began, in seconds since 1970. Written, and not read back."""
    times: list[int] | None = None
    """Of each action, if they came later. Written, and not read back."""

    @property
    def played(self) -> int:
        return self.times[-1] if self.times else self.at


@dataclass(frozen=True)
class Entry:
    """An action to append, and what must be stored with it or not at all."""

    game: str
    seq: int
    body: str
    follows: int = 0
    """The checksum of the actions before it."""
    guest: str | None = None
    rematch: StoredGame | None = None
    at: int = 0
    family: list[FamilyRow] = field(default_factory=list)
    """Any whose key is taken is passed over."""


@dataclass(frozen=True)
class Changes:
    """What has happened to a game since it was last read."""

    starter: str | None
    actions: list[str] | None
    """None if the log no longer begins with what was read, as after a restore."""


@dataclass(frozen=True)
class SavedBoard:
    id: str
    name: str
    line: str


@dataclass(frozen=True)
class Handover:
    """The ids of games and boards that the host offers to a device."""

    games: list[str]
    boards: list[str]
    families: list[str] = field(default_factory=list)
    """The owners whose children go too."""


def checksum_of(bodies: Iterable[str], earlier: int = 0) -> int:
    for body in bodies:
        earlier = zlib.crc32(body.encode(), earlier)
    return earlier
