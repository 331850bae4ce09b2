"""Starting, playing, listing, exporting and deleting games."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace
from datetime import date

from monte_rolla.app.devices import Device
from monte_rolla.app.ports import EVERY_GAME, World
from monte_rolla.app.room import Listener
from monte_rolla.app.rooms import Rooms, replay
from monte_rolla.app.stored import StoredGame
from monte_rolla.bots import Level
from monte_rolla.bots.levels import needs_tables
from monte_rolla.play import records, referee
from monte_rolla.play.actions import RematchStarted, Replaced, Setup
from monte_rolla.play.game import STARTER, DamagedError, Game
from monte_rolla.play.requests import AdvanceRequest, PlayRequest, UndoAnswer
from monte_rolla.play.view import View, view_of
from monte_rolla.record import Record
from monte_rolla.rules import COLOURS, Colour, Move, Position
from monte_rolla.study.advice import decide

_PAGE = 12


@dataclass(frozen=True)
class NewPlayer:
    colour: Colour
    name: str = ""
    computer: Level | None = None
    head_start: Sequence[int] | None = None
    """Two spaces."""


@dataclass(frozen=True)
class SavedGame:
    id: str
    played: int
    """When it was last played, in seconds since 1970."""
    view: View | None
    """None if the stored game is damaged."""
    starter: bool
    """Whether this device may delete it. A guest leaves it instead."""


@dataclass(frozen=True)
class SavedGames:
    games: list[SavedGame]
    next: int | None
    """The `skip` of the next page."""
    room: int | None
    """How many more games the limits allow, once that is few."""


@dataclass(frozen=True)
class Tidied:
    deleted: int
    unseen: int
    """Old games that have yet to be looked at."""


@dataclass(frozen=True)
class Export:
    file_name: str
    text: str


class Games:
    def __init__(self, world: World, rooms: Rooms) -> None:
        self._world, self._store, self._rooms = world, world.games, rooms

    async def start(
        self,
        device: Device,
        players: Sequence[NewPlayer],
        board: str = "standard",
        rules: str = "none",
        real_die: bool = False,
        reuse: bool = False,
    ) -> View:
        """`players` are in turn order. With `reuse`, it takes the place of a last game that never began."""
        marbles: dict[str, Sequence[int]] = {
            p.colour: p.head_start for p in players if p.head_start is not None
        }
        start = Position.start([player.colour for player in players], board, rules, marbles)
        record = Record(start, {player.colour: player.name for player in players})
        computers = {player.colour: player.computer for player in players if player.computer}
        setup = Setup(str(record), computers, real_die, has_head_starts=bool(marbles))
        if reuse and (unplayed := await self._unplayed(device)):
            if unplayed.setup == setup.to_json():
                return await self.view(device, unplayed.id)
            if self._is_spare(unplayed):
                await self.delete(device, unplayed.id)
        return (await self._rooms.create(setup, [], device.id)).view(device)

    async def import_record(self, device: Device, data: bytes) -> View:
        setup, actions = await self._world.jobs.run("studies", records.imported, data)
        return (await self._rooms.create(setup, actions, device.id)).view(device)

    async def export_record(self, game_id: str) -> Export:
        record = records.exported((await self._rooms.current(game_id)).game)
        return Export(records.file_name(game_id, record, date.fromtimestamp(self._world.now())), str(record))

    async def view(self, device: Device, game_id: str, is_polling: bool = False) -> View:
        room = await self._rooms.current(game_id)
        if is_polling:
            self._rooms.polled(room, room.holder(device))
        return room.view(device)

    def listen(self, device: Device, game_id: str) -> AbstractAsyncContextManager[Listener]:
        return self._rooms.listening(device, game_id)

    async def act(self, device: Device, game_id: str, seq: int, request: PlayRequest) -> View:
        """`seq` is that of the latest view that the device has."""
        is_answer = isinstance(request, UndoAnswer)
        # An answer can lose a race to each other device's, on another process, and still counts.
        tries_left = len(COLOURS) if is_answer else 1
        while True:
            async with self._rooms.acting(game_id, seq, is_answer) as room:
                game, holder = room.game, room.holder(device)
                decision = await self._decide(game, holder) if isinstance(request, AdvanceRequest) else None
                action = referee.action_for(game, holder, request, self._world.die, decision)
                try:
                    return (await self._rooms.commit(room, action)).get(holder) or room.view(device)
                except referee.RefusedError:
                    if not (tries_left := tries_left - 1):
                        raise

    async def rematch(self, device: Device, game_id: str, first: Colour | None = None) -> View:
        """Start a rematch, unless one is being played. The view's `rematch` is that game's id."""
        asked_in, *later = await self._rooms.series(game_id)
        referee.rematch(asked_in.game, asked_in.holder(device), first)
        latest = (later or [asked_in])[-1]
        dead_end = latest.game.successor
        async with self._rooms.acting(latest.id) as room:
            game, holder = room.game, room.holder(device)
            if game.successor == dead_end and game.position.winner and game.takes_part(holder):
                setup = referee.rematch(game, holder, first if first in game.position.players else None)
                seats = referee.carried_seats(game, room.id, setup)
                stored = await self._rooms.prepare(setup, seats, room.starter)
                await self._rooms.commit(room, RematchStarted(stored.id), stored)
        return replace(asked_in.view(device), rematch=(await self._rooms.series(room.id))[-1].id)

    async def correct(self, device: Device, game_id: str, record: bytes) -> View:
        """Go on from a record instead, as after putting the marbles right. Every device keeps its seats."""
        setup, actions = await self._world.jobs.run("studies", records.imported, record)
        async with self._rooms.acting((await self._rooms.series(game_id))[-1].id) as room:
            referee.check_starter(room.holder(device))
            seats = referee.carried_seats(room.game, room.id, setup)
            stored = await self._rooms.prepare(setup, [*seats, *actions], room.starter)
            await self._rooms.commit(room, Replaced(stored.id), stored)
        return await self.view(device, stored.id)

    async def latest(self, device: Device, game_id: str) -> View:
        """The game that its players have come to, by rematches and corrections."""
        return (await self._rooms.series(game_id))[-1].view(device)

    async def listed(self, device: Device, skip: int = 0) -> SavedGames:
        """A page of this device's games, the latest first."""
        games: list[SavedGame] = []
        room = await self._rooms.little_room(device.id)
        async for place, game in self._games_from(device, skip):
            if len(games) == _PAGE:
                return SavedGames(games, place, room)
            games.append(game)
        return SavedGames(games, None, room)

    async def delete(self, device: Device, game_id: str) -> None:
        # Not through its room, so that a damaged game can be deleted too.
        if stored := await self._store.find(game_id):
            referee.check_starter(device.holder_in(stored.starter))
            await self._store.delete(game_id)
            self._rooms.close(game_id)

    async def delete_finished(self, device: Device, days: int) -> AsyncGenerator[Tidied, None]:
        """Those that this device started, and last played this long ago. The last count is final."""
        before, deleted = self._world.now() - days * 86_400, 0
        own = await self._store.listed(device.id, device.is_local, 0, EVERY_GAME)
        old = [game_id for game_id, played in own if played <= before]
        for seen, game_id in enumerate(old):
            if seen % _PAGE == 0:
                yield Tidied(deleted, len(old) - seen)
            if (stored := await self._store.load(game_id)) and device.holder_in(stored.starter) == STARTER:
                game = await self._world.jobs.run("replays", replay, stored)
                if game and (game.position.winner or game.replaced):
                    await self.delete(device, game_id)
                    deleted += 1
        yield Tidied(deleted, 0)

    async def expire(self, days: float) -> None:
        """Delete the games that nobody has played for this long."""
        for game_id in await self._store.expire(self._world.clock() - days * 86_400):
            self._rooms.close(game_id)

    async def _decide(self, game: Game, holder: str) -> Move | None:
        level, position, world = referee.computer_to_act(game, holder), game.position, self._world
        if needs_tables(level) and position.can_move:
            return await world.jobs.run("turns", decide, position, level, world.tables)
        return decide(position, level, world.tables, world.die.chance)

    async def _unplayed(self, device: Device) -> StoredGame | None:
        """The device's last game, if nothing was done in it."""
        for game_id, _ in await self._store.listed(device.id, device.is_local, 0, 1):
            if (last := await self._store.load(game_id)) and last.starter == device.id and not last.actions:
                return last
        return None

    def _is_spare(self, unplayed: StoredGame) -> bool:
        """Whether nobody is looking at it, and it holds no position or note that somebody has entered."""
        room, game = self._rooms.open.get(unplayed.id), replay(unplayed)
        if game is None or (room and (room.listeners or room.pollers)):
            return False
        is_plain_start = game.has_head_starts or not any(map(any, game.record.start.pairs))
        return is_plain_start and not (game.record.title or game.record.notes)

    async def _games_from(self, device: Device, skip: int) -> AsyncIterator[tuple[int, SavedGame]]:
        """Each with its place in the store's list, which also has games whose seat the device has lost."""
        while listed := await self._store.listed(device.id, device.is_local, skip, _PAGE + 1):
            for place, (game_id, played) in enumerate(listed, skip):
                if stored := await self._store.load(game_id):
                    holder = device.holder_in(stored.starter)
                    try:
                        view = view_of(game_id, (await self._rooms.replayed(stored)).game, holder, {STARTER})
                    except DamagedError:
                        view = None
                    if view is None or not view.watching:
                        yield place, SavedGame(game_id, played, view, holder == STARTER)
            skip += len(listed)
