"""One game in memory, and the devices that are listening to it."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from monte_rolla.app.devices import Device
from monte_rolla.app.stored_types import StoredGame, checksum_of
from monte_rolla.play.actions import Action
from monte_rolla.play.game import Game
from monte_rolla.play.view import View, view_of

Ending = Literal["gone", "behind"]
"""The game was deleted; or the device is out of step, and should listen anew."""

_BACKLOG = 64


@dataclass(eq=False)
class Listener:
    holder: str
    outbox: asyncio.Queue[View | Ending] = field(default_factory=asyncio.Queue)
    """The game after each change, and at last why there will be no more."""

    def post(self, message: View | Ending) -> None:
        if self.outbox.qsize() <= _BACKLOG:
            self.outbox.put_nowait(message if self.outbox.qsize() < _BACKLOG else "behind")


class Room:
    def __init__(self, stored: StoredGame, game: Game) -> None:
        """`game` is what `stored` comes to, which takes a while to work out."""
        self.id, self.starter, self.game = stored.id, stored.starter, game
        self.checksum = checksum_of(stored.actions)
        self.is_behind = False
        """Whether another process has changed the game since it was last read."""
        self.lock = asyncio.Lock()
        self.listeners: set[Listener] = set()
        self.pollers: dict[str, asyncio.TimerHandle] = {}
        """Holders who follow the game by asking for it, each with the timer that gives them up."""
        self.elsewhere: dict[str, list[str]] = {}
        """The holders who are connected to each other process."""

    def holder(self, device: Device) -> str:
        return device.holder_in(self.starter)

    def add(self, body: str, action: Action | None = None) -> None:
        """Take in the next stored action. Whoever has just written it can save the reading."""
        if action:
            self.game.apply(action)
        else:
            self.game.apply_stored(body)
        self.checksum = checksum_of([body], self.checksum)

    def become(self, other: "Room") -> None:
        """Start again from what the store holds. Pages believe an older view only when they listen anew."""
        self.game, self.checksum, self.starter = other.game, other.checksum, other.starter
        self.show()
        self.end("behind")

    def end(self, ending: Ending) -> None:
        for listener in self.listeners:
            listener.post(ending)

    def holders_here(self) -> set[str]:
        following = (*self.pollers, *(listener.holder for listener in self.listeners))
        return set(filter(self.game.takes_part, following))

    def view(self, device: Device) -> View:
        return self._view(self.holder(device))

    def show(self, listeners: Iterable[Listener] | None = None) -> dict[str, View]:
        """Send each device its own view of the game as it stands, and give those views by holder."""
        views: dict[str, View] = {}
        for listener in self.listeners if listeners is None else listeners:
            holder = listener.holder if self.game.takes_part(listener.holder) else "watcher"
            if holder not in views:
                views[holder] = self._view(holder)
            listener.post(views[holder])
        return views

    def _view(self, holder: str) -> View:
        return view_of(self.id, self.game, holder, self.holders_here().union(*self.elsewhere.values()))
