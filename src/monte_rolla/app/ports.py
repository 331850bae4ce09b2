"""What `app` is handed. `tests/app` says how each part must behave."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeVar

from monte_rolla.app.print_order import CardsOrder, PrintNotes, PrintOrder
from monte_rolla.app.stored_types import Changes, Entry, FamilyRow, Handover, RowKind, SavedBoard, StoredGame
from monte_rolla.bots.table import TableSource
from monte_rolla.play.die import Die
from monte_rolla.rules import Position

T = TypeVar("T")

QueueName = Literal["replays", "turns", "pictures", "checks", "studies", "imports", "prints"]
"""Each kind of slow job has its own queue, so that none waits behind one of another kind."""

EVERY_GAME = 2**31 - 1
"""The `most` that leaves no game off a list."""


class GameStore(Protocol):
    async def create(self, *games: StoredGame) -> bool:
        """True once all are safely stored. False, with none stored, if an id is taken."""

    async def append(self, entry: Entry) -> bool:
        """True once it is safely stored. False if it does not come next, or its game is gone."""

    async def find(self, game_id: str) -> StoredGame | None:
        """A game, without its actions."""

    async def load(self, game_id: str) -> StoredGame | None: ...

    async def changes(self, game_id: str, seq: int, checksum: int) -> Changes | None:
        """Since a reading that ended at action `seq`, with this checksum. None if the game is gone."""

    async def listed(self, device: str, is_local: bool, skip: int, most: int) -> list[tuple[str, int]]:
        """The id and last time of play of the games that a device started or joined, the latest first."""

    async def joined_by(self, device: str) -> list[str]: ...

    async def count(self, starter: str | None = None) -> int:
        """Of one starter's games, or of all."""

    async def remove_guest(self, game_id: str, device: str) -> None: ...

    async def delete(self, game_id: str) -> bool:
        """With its seats in the `FamilyStore`."""

    async def expire(self, before: float) -> list[str]:
        """Delete the games last played before this time, and give their ids."""


class BoardStore(Protocol):
    async def listed(self, device: str) -> list[SavedBoard]:
        """The latest first."""

    async def find(self, board_id: str) -> SavedBoard | None:
        """Whoever owns it."""

    async def add(self, device: str, board: SavedBoard, at: int) -> None: ...

    async def change(self, device: str, board: SavedBoard, at: int) -> bool:
        """False if the device has no such board."""

    async def delete(self, device: str, board_id: str) -> None: ...


class FamilyStore(Protocol):
    async def listed(self, owner: str, kind: RowKind) -> list[FamilyRow]: ...

    async def seats_in(self, game_id: str) -> list[FamilyRow]:
        """Of every owner."""

    async def count_children(self) -> int:
        """Of every owner."""

    async def add(self, rows: Sequence[FamilyRow]) -> None:
        """In one commit. Any whose key is taken is passed over."""

    async def put(self, row: FamilyRow) -> None:
        """In place of any that has its key."""

    async def delete(self, rows: Sequence[FamilyRow]) -> None:
        """By their keys, in one commit."""


class HandoverStore(Protocol):
    """A `ticket` is the digest of the secret in the host's link."""

    async def offer(self, ticket: str, handover: Handover, now: int, expires: int) -> None: ...

    async def find(self, ticket: str, now: int) -> Handover | None: ...

    async def take(self, ticket: str, device: str, now: int) -> Handover | None:
        """Spend the ticket, and make the device the starter of its games and the owner of its boards."""


class JobRunner(Protocol):
    async def run(self, queue: QueueName, job: Callable[..., T], *arguments: object) -> T:
        """Cancelling this gives the job up. Outside `replays`, the job and its arguments may be pickled."""


class Tables(Protocol):
    async def for_game(self, position: Position) -> TableSource:
        """For a job to take along. This waits if the game's table must first be fetched."""


@dataclass(frozen=True)
class Printer:
    """Its functions are run as jobs."""

    notes: Callable[[PrintOrder], PrintNotes]
    pdf: Callable[[PrintOrder], bytes]
    cards: Callable[[CardsOrder], bytes]


@dataclass(frozen=True)
class World:
    games: GameStore
    boards: BoardStore
    families: FamilyStore
    handovers: HandoverStore
    jobs: JobRunner
    tables: Tables
    printer: Printer
    qr_code: Callable[[str], Awaitable[str]]
    die: Die = field(default_factory=Die)
    clock: Callable[[], float] = time.time
    max_games: int = 200_000

    def now(self) -> int:
        return int(self.clock())
