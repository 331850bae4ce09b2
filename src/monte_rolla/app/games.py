"""Starting, playing, listing, exporting and deleting games."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from datetime import date

from monte_rolla.app.devices import Device
from monte_rolla.app.errors import MissingError
from monte_rolla.app.ports import World
from monte_rolla.app.room import Listener
from monte_rolla.app.rooms import Rooms
from monte_rolla.bots import Level
from monte_rolla.bots.levels import needs_tables
from monte_rolla.play import records, referee
from monte_rolla.play.actions import RematchStarted, Setup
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
    ) -> View:
        """`players` are in turn order."""
        marbles: dict[str, Sequence[int]] = {
            p.colour: p.head_start for p in players if p.head_start is not None
        }
        start = Position.start([player.colour for player in players], board, rules, marbles)
        record = Record(start, {player.colour: player.name for player in players})
        computers = {player.colour: player.computer for player in players if player.computer}
        setup = Setup(str(record), computers, real_die, has_head_starts=bool(marbles))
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
        async with self._rooms.acting(game_id) as room:
            setup, seats = referee.rematch(room.game, room.holder(device), first)
            if not await self._is_in_play(room.game.rematch):
                stored = await self._rooms.prepare(setup, seats, room.starter)
                await self._rooms.commit(room, RematchStarted(stored.id), stored)
            return room.view(device)

    async def listed(self, device: Device, skip: int = 0) -> SavedGames:
        """A page of this device's games, the latest first."""
        games: list[SavedGame] = []
        async for place, game in self._games_from(device, skip):
            if len(games) == _PAGE:
                return SavedGames(games, place)
            games.append(game)
        return SavedGames(games, None)

    async def delete(self, device: Device, game_id: str) -> None:
        # Not through its room, so that a damaged game can be deleted too.
        if stored := await self._store.find(game_id):
            referee.check_starter(device.holder_in(stored.starter))
            await self._store.delete(game_id)
            self._rooms.close(game_id)

    async def expire(self, days: float) -> None:
        """Delete the games that nobody has played for this long."""
        for game_id in await self._store.expire(self._world.clock() - days * 86_400):
            self._rooms.close(game_id)

    async def _decide(self, game: Game, holder: str) -> Move | None:
        level, position, world = referee.computer_to_act(game, holder), game.position, self._world
        if needs_tables(level) and position.can_move:
            return await world.jobs.run("turns", decide, position, level, world.tables)
        return decide(position, level, world.tables, world.die.chance)

    async def _is_in_play(self, game_id: str | None) -> bool:
        try:
            return game_id is not None and not (await self._rooms.current(game_id)).game.position.winner
        except (MissingError, DamagedError):
            return False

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
