"""The games in play, kept in step with the store. An action is checked, then stored, and only then shown."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

from monte_rolla.app.devices import Device
from monte_rolla.app.errors import LimitError, MissingError, no_such_game
from monte_rolla.app.game_room import Ending, Listener, Room
from monte_rolla.app.limits import GAMES_A_DEVICE
from monte_rolla.app.ports import World
from monte_rolla.app.results import rows_caused_by
from monte_rolla.app.stored_types import Entry, StoredGame
from monte_rolla.play import permissions
from monte_rolla.play.actions import Action, SeatGiven, Setup, format_action
from monte_rolla.play.game import STARTER, DamagedError, Game
from monte_rolla.play.view import View

_IDLE_ROOMS_KEPT = 500
_STEPS_SHOWN = 12
POLLER_SECONDS = 5.0


class Rooms:
    def __init__(self, world: World) -> None:
        self._world, self._store = world, world.games
        # A room lives while anything uses it, so there is never a second room for one game.
        self.open: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._recent: OrderedDict[str, Room] = OrderedDict()
        self.on_presence: Callable[[Room, bool], None] = lambda room, has_arrived: None
        """Called when who is connected here may have changed, for a server to tell its other processes."""

    async def capacity_for(self, starter: str | None, wanted: int) -> int:
        """How many of this many new games the limits leave room for."""
        total = await self._store.count()
        # Counting one device's games takes longer, and only many can be too many.
        own = await self._store.count(starter) if starter and total + wanted > GAMES_A_DEVICE else 0
        return max(0, min(wanted, GAMES_A_DEVICE - own, self._world.max_games - total))

    async def low_capacity(self, starter: str) -> int | None:
        """How many more games fit, once that is few enough to tell a grown-up."""
        few = min(GAMES_A_DEVICE, self._world.max_games) // 5
        return left if (left := await self.capacity_for(starter, few + 1)) <= few else None

    async def capacity_error(self) -> LimitError:
        most = self._world.max_games
        if await self._store.count() >= most:
            return LimitError("too-many-games", f"this server keeps at most {most:,} games")
        return LimitError("too-many-games", f"a device keeps at most {GAMES_A_DEVICE:,} games; delete some")

    async def prepare(self, setup: Setup, actions: list[Action], starter: str | None) -> StoredGame:
        """A new game under an unguessable id, if the limits leave room for it."""
        if not await self.capacity_for(starter, 1):
            raise await self.capacity_error()
        guests = list(filter(None, map(guest_in, actions)))
        bodies = list(map(format_action, actions))
        # Letters and digits alone: a chat drops a link's last '-', and a command takes a first for a flag.
        return StoredGame(secrets.token_hex(16), setup.to_json(), starter, bodies, guests, self._world.now())

    async def create(self, setup: Setup, actions: list[Action], starter: str) -> Room:
        stored = await self.prepare(setup, actions, starter)
        await self._store.create(stored)
        return self._keep(await self.replayed(stored))

    async def replayed(self, stored: StoredGame) -> Room:
        """A room of its own, which hears of no change."""
        return Room(
            stored, await self._world.jobs.run("replays", Game.from_stored, stored.setup, stored.actions)
        )

    async def current(self, game_id: str) -> Room:
        """The room, with every stored action in it."""
        room = await self._get(game_id)
        async with room.lock:
            await self._catch_up(room)
        return room

    async def series(self, game_id: str) -> list[Room]:
        """The game, and each that has followed it as a rematch or a correction."""
        rooms = [await self.current(game_id)]
        with suppress(MissingError, DamagedError):
            while (next_id := rooms[-1].game.successor) and all(room.id != next_id for room in rooms):
                # A copy from a backup may still name a game of the browser that it came from.
                if (following := await self.current(next_id)).starter != rooms[-1].starter:
                    break
                rooms.append(following)
        return rooms

    @asynccontextmanager
    async def acting(
        self, game_id: str, seq: int | None = None, is_answer: bool = False
    ) -> AsyncIterator[Room]:
        """The room to oneself, if it stands at the action number that the device saw."""
        room = await self._get(game_id)
        async with room.lock:
            if seq != room.game.seq or room.is_behind:
                await self._catch_up(room)
            permissions.check_seq(room.game, room.game.seq if seq is None else seq, is_answer)
            yield room

    async def commit(self, room: Room, action: Action, rematch: StoredGame | None = None) -> dict[str, View]:
        """Gives the views that went out to listeners."""
        body, now = format_action(action), self._world.now()
        family = await rows_caused_by(self._world, room, action, rematch)
        entry = Entry(room.id, room.game.seq + 1, body, room.checksum, guest_in(action), rematch, now, family)
        if not await self._store.append(entry):
            await self._catch_up(room)
            raise permissions.RefusedError("stale", "another device acted first")
        room.add(body, action)
        return room.show()

    @asynccontextmanager
    async def listening(self, device: Device, game_id: str) -> AsyncIterator[Listener]:
        """Its outbox gets the game as it stands, and again after every change."""
        room = await self._get(game_id)
        listener, before = Listener(room.holder(device)), room.holders_here()
        # Listen first, then reread the log: nothing can fall between the two.
        room.listeners.add(listener)
        try:
            await self.current(game_id)
            room.show([listener] if room.holders_here() == before else None)
            self.on_presence(room, True)
            yield listener
        finally:
            self._change_presence(room, lambda: room.listeners.discard(listener))

    def polled(self, room: Room, holder: str) -> None:
        """A device that cannot listen counts as connected while it keeps asking."""
        if not room.game.takes_part(holder):
            return
        if earlier := room.pollers.get(holder):
            earlier.cancel()
        give_up = partial(self._change_presence, room, lambda: room.pollers.pop(holder))
        timer = asyncio.get_running_loop().call_later(POLLER_SECONDS, give_up)
        self._change_presence(room, lambda: room.pollers.update({holder: timer}), has_arrived=True)

    def close(self, game_id: str, ending: Ending = "gone") -> None:
        """Forget a game, and tell its listeners."""
        self._recent.pop(game_id, None)
        if room := self.open.pop(game_id, None):
            room.end(ending)

    async def expire(self, days: float) -> None:
        """Delete the games that nobody has played for this long."""
        for game_id in await self._store.expire(self._world.clock() - days * 86_400):
            self.close(game_id)

    def _change_presence(self, room: Room, change: Callable[[], object], has_arrived: bool = False) -> None:
        before = room.holders_here()
        change()
        if room.holders_here() != before:
            room.show()
            self.on_presence(room, has_arrived)

    async def _get(self, game_id: str) -> Room:
        """The room as this process last knew it."""
        return self._keep(self.open.get(game_id) or await self._load(game_id))

    async def _load(self, game_id: str) -> Room:
        stored = await self._store.load(game_id)
        if stored is None:
            raise no_such_game()
        return await self.replayed(stored)

    async def _catch_up(self, room: Room) -> None:
        room.is_behind = False
        try:
            await self._take_in_changes(room)
        except (MissingError, DamagedError) as error:
            self.close(room.id, "gone" if isinstance(error, MissingError) else "behind")
            raise
        except BaseException:
            room.is_behind = True
            raise

    async def _take_in_changes(self, room: Room) -> None:
        changes = await self._store.changes(room.id, room.game.seq, room.checksum)
        if changes is None:
            raise no_such_game()
        if changes.actions is None or changes.starter != room.starter:
            room.become(await self._load(room.id))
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


def replay(stored: StoredGame) -> Game | None:
    """None if it is damaged."""
    try:
        return Game.from_stored(stored.setup, stored.actions)
    except DamagedError:
        return None


def guest_in(action: Action) -> str | None:
    """The device whose list the game joins by this action."""
    return action.holder if isinstance(action, SeatGiven) and action.holder != STARTER else None
