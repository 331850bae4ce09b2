"""The games in play. An action is checked, then stored, and only then shown."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from monte_rolla.play import referee
from monte_rolla.play.actions import Action, Setup
from monte_rolla.play.game import STARTER
from monte_rolla.server.errors import LimitError, MissingError
from monte_rolla.server.room import GONE, Room
from monte_rolla.server.settings import GAMES_A_DEVICE
from monte_rolla.server.writer import Writer
from monte_rolla.storage.games import Entry, GameStore, StoredGame

_IDLE_ROOMS_KEPT = 500
_STEPS_SHOWN = 12


class Rooms:
    def __init__(self, store: GameStore, max_games: int) -> None:
        self.store = store
        self.writer = Writer(store)
        self._max_games = max_games
        # A room lives while anything uses it, so there is never a second room for one game.
        self.open: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, Room] = OrderedDict()

    async def prepare(self, setup: Setup, actions: list[Action], starter: str | None) -> StoredGame:
        """A new game under an unguessable id, if the limits leave room for it."""
        if starter and await asyncio.to_thread(self.store.count, starter) >= GAMES_A_DEVICE:
            raise LimitError(
                "too-many-games", f"a device keeps at most {GAMES_A_DEVICE:,} games; delete some"
            )
        if await asyncio.to_thread(self.store.count) >= self._max_games:
            raise LimitError("too-many-games", f"this server keeps at most {self._max_games:,} games")
        guests = [action.holder for action in actions if action.holder]
        bodies = [action.to_json() for action in actions]
        return StoredGame(secrets.token_urlsafe(16), setup.to_json(), starter, bodies, guests)

    async def create(self, setup: Setup, actions: list[Action], starter: str) -> Room:
        stored = await self.prepare(setup, actions, starter)
        await asyncio.to_thread(self.store.create, stored)
        return self._keep(await asyncio.to_thread(Room, stored))

    async def get(self, game_id: str) -> Room:
        """The room as this process last knew it."""
        return self._keep(self.open.get(game_id) or await asyncio.to_thread(self._load, game_id))

    async def current(self, game_id: str) -> Room:
        """The room, with every stored action in it."""
        room = await self.get(game_id)
        async with room.lock:
            await self._catch_up(room)
        return room

    @asynccontextmanager
    async def acting(self, game_id: str, seq: int | None) -> AsyncIterator[Room]:
        """The room to oneself, if it stands at the action number that the device saw."""
        room = await self.get(game_id)
        async with room.lock:
            if seq != room.game.seq:
                await self._catch_up(room)
            referee.check_seq(room.game, room.game.seq if seq is None else seq)
            yield room

    async def commit(self, room: Room, action: Action, rematch: StoredGame | None = None) -> None:
        guest = action.holder if action.kind == "seat" and action.holder != STARTER else None
        if not await self.writer.append(Entry(room.id, room.game.seq + 1, action.to_json(), guest, rematch)):
            await self._catch_up(room)
            raise referee.RefusedError("stale", "another device acted first")
        room.game.apply(action)
        room.show()

    async def delete(self, game_id: str) -> None:
        await asyncio.to_thread(self.store.delete, game_id)
        self.close(game_id)

    def close(self, game_id: str) -> None:
        """Forget a deleted game, and tell its listeners."""
        self._recent.pop(game_id, None)
        if room := self.open.pop(game_id, None):
            for listener in room.listeners:
                listener.post(GONE)

    def _load(self, game_id: str) -> Room:
        stored = self.store.load(game_id)
        if stored is None:
            raise _no_such_game()
        return Room(stored)

    async def _catch_up(self, room: Room) -> None:
        stored = await asyncio.to_thread(self.store.load, room.id, room.game.seq)
        if stored is None:
            self.close(room.id)
            raise _no_such_game()
        for left, body in enumerate(stored.actions, -len(stored.actions)):
            room.game.apply(Action.from_json(body))
            if left >= -_STEPS_SHOWN:
                room.show()

    def _keep(self, room: Room) -> Room:
        room = self._recent[room.id] = self.open.setdefault(room.id, room)
        self._recent.move_to_end(room.id)
        if len(self._recent) > _IDLE_ROOMS_KEPT:
            self._recent.popitem(last=False)
        return room


def _no_such_game() -> MissingError:
    return MissingError("no-such-game", "there is no game at this address; it may have been deleted")
