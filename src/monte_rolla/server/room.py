"""One game in memory, and the devices that are listening to it."""

import asyncio
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from monte_rolla.play.game import Game
from monte_rolla.play.view import View, view_of
from monte_rolla.record import Record
from monte_rolla.server.devices import Device
from monte_rolla.storage.games import StoredGame, checksum_of

GONE, BEHIND = 4404, 4408
"""Close codes: the game was deleted; the device is out of step, and should connect again."""

_BACKLOG = 64
_VIEW = TypeAdapter(View)


@dataclass(eq=False)
class Listener:
    holder: str
    outbox: asyncio.Queue[str | int] = field(default_factory=asyncio.Queue)
    """Messages to send, and at last a close code."""

    def post(self, message: str | int) -> None:
        if self.outbox.qsize() <= _BACKLOG:
            self.outbox.put_nowait(message if self.outbox.qsize() < _BACKLOG else BEHIND)


class Room:
    def __init__(self, stored: StoredGame) -> None:
        self.id, self.starter = stored.id, stored.starter
        self.game = Game.stored(stored.setup, stored.actions)
        self.checksum = checksum_of(stored.actions)
        self.is_behind = False
        """Whether another process has changed the game since it was last read."""
        self.lock = asyncio.Lock()
        self.listeners: set[Listener] = set()
        self.elsewhere: dict[str, list[str]] = {}
        """The holders who are connected to each other server process."""

    def holder(self, device: Device) -> str:
        return device.holder_in(self.starter)

    def add(self, body: str) -> None:
        """Take in the next stored action."""
        self.game.apply_stored(body)
        self.checksum = checksum_of([body], self.checksum)

    def become(self, other: "Room") -> None:
        """Start again from what the database holds. Pages believe an older view only on a new socket."""
        self.game, self.checksum, self.starter = other.game, other.checksum, other.starter
        self.show()
        for listener in self.listeners:
            listener.post(BEHIND)

    def record_as_it_stands(self) -> Record:
        """For slow work elsewhere, while the game goes on."""
        record = copy(self.game.record)
        record.turns = list(record.turns)
        return record

    def holders_here(self) -> set[str]:
        return {listener.holder for listener in self.listeners if self.game.takes_part(listener.holder)}

    def view_json(self, holder: str) -> bytes:
        connected = self.holders_here().union(*self.elsewhere.values())
        return _VIEW.dump_json(view_of(self.id, self.game, holder, connected))

    def show(self, listeners: Iterable[Listener] | None = None) -> None:
        """Send each device its own view of the game as it stands."""
        views: dict[str, str] = {}
        for listener in self.listeners if listeners is None else listeners:
            holder = listener.holder if self.game.takes_part(listener.holder) else "watcher"
            if holder not in views:
                views[holder] = self.view_json(holder).decode()
            listener.post(views[holder])
