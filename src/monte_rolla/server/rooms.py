"""The games in play. An action is checked, then stored, and only then shown."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from monte_rolla.play import referee
from monte_rolla.play.actions import Action, Setup
from monte_rolla.play.game import STARTER, DamagedError
from monte_rolla.server.errors import LimitError, MissingError
from monte_rolla.server.room import BEHIND, GONE, Room
from monte_rolla.server.settings import GAMES_A_DEVICE
from monte_rolla.server.writer import Writer
from monte_rolla.storage.errors import StorageError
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
        # Letters and digits alone: a chat drops a link's last '-', and a command takes a first for a flag.
        return StoredGame(secrets.token_hex(16), setup.to_json(), starter, bodies, guests)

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
    async def acting(self, game_id: str, seq: int | None, is_answer: bool = False) -> AsyncIterator[Room]:
        """The room to oneself, if it stands at the action number that the device saw."""
        room = await self.get(game_id)
        async with room.lock:
            if seq != room.game.seq or room.is_behind:
                await self._catch_up(room)
            referee.check_seq(room.game, room.game.seq if seq is None else seq, is_answer)
            yield room

    async def commit(self, room: Room, action: Action, rematch: StoredGame | None = None) -> None:
        guest = action.holder if action.kind == "seat" and action.holder != STARTER else None
        entry = Entry(room.id, room.game.seq + 1, action.to_json(), room.checksum, guest, rematch)
        if not await self.writer.append(entry):
            await self._catch_up(room)
            raise referee.RefusedError("stale", "another device acted first")
        room.add(entry.body)
        room.show()

    async def is_in_play(self, game_id: str | None) -> bool:
        try:
            return game_id is not None and not (await self.current(game_id)).game.position.winner
        except (MissingError, DamagedError):
            return False

    async def give_up_seats(self, game_id: str, device: str) -> None:
        """Give a guest's seats back to the starter, and take the game off the guest's list."""
        # A game that is gone or damaged has no seat left to play.
        with suppress(MissingError, DamagedError):
            room = await self.current(game_id)
            async with room.lock:
                for action in referee.give_up_seats(room.game, device):
                    await self.commit(room, action)
        await asyncio.to_thread(self.store.remove_guest, game_id, device)

    async def delete(self, game_id: str) -> None:
        await asyncio.to_thread(self.store.delete, game_id)
        self.close(game_id)

    def close(self, game_id: str, code: int = GONE) -> None:
        """Forget a game, and close its sockets."""
        self._recent.pop(game_id, None)
        if room := self.open.pop(game_id, None):
            for listener in room.listeners:
                listener.post(code)

    def _load(self, game_id: str) -> Room:
        stored = self.store.load(game_id)
        if stored is None:
            raise _no_such_game()
        return Room(stored)

    async def _catch_up(self, room: Room) -> None:
        room.is_behind = False
        try:
            await self._take_in_changes(room)
        except (MissingError, DamagedError) as error:
            self.close(room.id, GONE if isinstance(error, MissingError) else BEHIND)
            raise
        except StorageError:
            room.is_behind = True
            raise

    async def _take_in_changes(self, room: Room) -> None:
        changes = await asyncio.to_thread(self.store.changes, room.id, room.game.seq, room.checksum)
        if changes is None:
            raise _no_such_game()
        if changes.actions is None or changes.starter != room.starter:
            room.become(await asyncio.to_thread(self._load, room.id))
            return
        for left, body in enumerate(changes.actions, -len(changes.actions)):
            room.add(body)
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
