"""The one way to take in a backup, for a page and for `restore`."""

import re
from collections.abc import AsyncGenerator, AsyncIterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import IO

from monte_rolla.app.backup_file import BackupReader, BoardLine, BoardRow, FamilyLine, GameLine, Line
from monte_rolla.app.board_ownership import (
    NO_OWNER,
    boards_of,
    check_board_limit,
    checked_board,
    new_board_id,
    same_board,
)
from monte_rolla.app.child import Child
from monte_rolla.app.devices import Device
from monte_rolla.app.errors import LimitError
from monte_rolla.app.family import Family
from monte_rolla.app.family_merging import FamilyMerger
from monte_rolla.app.family_rows import Item, checked_item
from monte_rolla.app.game_merging import Incoming, Merger, incoming
from monte_rolla.app.game_rooms import Rooms, replay
from monte_rolla.app.old_family import old_children
from monte_rolla.app.ports import EVERY_GAME, World
from monte_rolla.app.stored_types import ID_PATTERN, StoredGame
from monte_rolla.rules import MonteRollaError

_DAMAGED_NAMED = 20


@dataclass(frozen=True)
class Loaded:
    """Each game and board of the file is counted once: as added, kept, damaged or left."""

    games: int = 0
    """Added, or brought further."""
    boards: int = 0
    kept: int = 0
    """Games and boards that were there already."""
    damaged: int = 0
    """Games and boards that do not open."""
    games_left: int = 0
    boards_left: int = 0
    """Not taken in, or not yet. Loading the file again adds them, once the causes are gone."""
    causes: dict[str, str] = field(default_factory=dict)
    """Why any were left: each error's code, and its message."""
    kept_boards: int = 0
    """Those of `kept` that are boards."""
    damaged_ids: list[str] = field(default_factory=list)
    """Of the first few."""
    children: int = 0
    """Added. One who was here already gains the file's prizes, and is not counted."""
    children_left: int = 0


async def load(
    world: World, rooms: Rooms, device: Device | None, file: IO[bytes]
) -> AsyncGenerator[Loaded, None]:
    """Add what is missing, and overwrite nothing. Gives the count after each batch; the last is final.

    A device takes everything as its own, within the limits. With no device, as for `restore`, everything goes
    back to the owner that the file names. A damaged file is refused before anything is added.
    """
    reader, loading = BackupReader(file), _Load(world, rooms, device)
    async for batch in _batches(world, reader):
        await loading.expect(batch)
    try:
        await loading.take_family(NO_OWNER, [*old_children(reader.old_family)])
        yield loading.count
        async for batch in _batches(world, reader):
            await loading.take(batch)
            yield loading.count
    except MonteRollaError as error:
        loading.leave(error)
        yield loading.count


async def _batches(world: World, reader: BackupReader) -> AsyncIterator[list[Line]]:
    batches = reader.batches()
    while batch := await world.jobs.run("replays", lambda: next(batches, None)):
        yield batch


class _Load:
    def __init__(self, world: World, rooms: Rooms, device: Device | None) -> None:
        self._world, self._rooms, self._device = world, rooms, device
        self._mergers: dict[str | None, Merger] = {}
        self._family_merger: FamilyMerger | None = None
        """The latest owner's alone, since a server's backup has many."""
        self._added: set[str] = set()
        self._board_ids: dict[str | None, str] = {}
        """What each board of the file is called here."""
        self.count = Loaded()

    async def expect(self, batch: list[Line]) -> None:
        games = [line.game for line in batch if isinstance(line, GameLine)]
        for game in games:
            (await self._merger(game.starter)).expect(game.id)
        self._add(games_left=len(games), boards_left=sum(isinstance(line, BoardLine) for line in batch))

    async def take(self, batch: list[Line]) -> None:
        for line in batch:
            if isinstance(line, BoardLine):
                await self._take_board(line.board)
        lines, now = [line for line in batch if isinstance(line, GameLine)], self._world.now()
        read = await self._world.jobs.run("replays", lambda: [incoming(e, self._device, now) for e in lines])
        for line, game in zip(lines, read, strict=True):
            if game is None:
                self._count_damaged(line.game.id, games_left=-1)
        games = list(filter(None, read))
        while games:
            games = await self._take_games(games)
        family = [line for line in batch if isinstance(line, FamilyLine)]
        for owner, own in groupby(family, lambda line: line.device):
            await self.take_family(owner, list(filter(None, map(self._checked, own))))

    async def take_family(self, owner: str, items: list[Item]) -> None:
        device = self._device
        family = Family.of(self._world, device) if device else Family(self._world, [owner])
        if self._family_merger is None or self._family_merger.family.owner != family.owner:
            self._family_merger = FamilyMerger(self._world, family, bool(device and device.is_local))
        for child in (item for item in items if isinstance(item, Child)):
            try:
                self._add(children=await family.take(replace(child, board=self._board_ids.get(child.board))))
            except LimitError as error:
                self._add(children_left=1)
                self.leave(error)
        try:
            await self._family_merger.take(items)
        except LimitError as error:
            self.leave(error)

    def _checked(self, line: FamilyLine) -> Item | None:
        try:
            item: Item = checked_item(line.kind, line.fields)
        except MonteRollaError:
            self._count_damaged(line.kind)
            return None
        return item

    def leave(self, cause: MonteRollaError) -> None:
        self.count = replace(self.count, causes={**self.count.causes, cause.code: str(cause)})

    async def _take_games(self, games: list[Incoming]) -> list[Incoming]:
        """Gives those to try again, since another load has taken an id meanwhile."""
        new: list[tuple[Incoming, StoredGame]] = []
        for game in games:
            outcome = await (await self._merger(game.starter)).merge(game)
            if isinstance(outcome, StoredGame):
                new.append((game, outcome))
            else:
                self._add(games_left=-1, **{"kept" if outcome == "kept" else "games": 1})
        if not new:
            return []
        fitting = await self._rooms.capacity_for(self._device.id, len(new)) if self._device else len(new)
        sound = await self._sound(new) if fitting else new
        is_stored = await self._world.games.create(*(stored for _, stored in sound[:fitting]))
        done = {stored.id for _, stored in sound[:fitting] if is_stored}
        self._added -= {stored.id for _, stored in new} - done
        if not is_stored:
            return [game for game, _ in sound]
        self._add(games=len(done), games_left=-len(done))
        if len(sound) > fitting:
            self.leave(await self._rooms.capacity_error())
        return []

    async def _sound(self, new: list[tuple[Incoming, StoredGame]]) -> list[tuple[Incoming, StoredGame]]:
        opens = await self._world.jobs.run("studies", _which_open, [stored for _, stored in new])
        for (game, _), does_open in zip(new, opens, strict=True):
            if not does_open:
                self._count_damaged(game.id, games_left=-1)
        return [pair for pair, does_open in zip(new, opens, strict=True) if does_open]

    async def _take_board(self, row: BoardRow) -> None:
        try:
            board = checked_board(row.id, row.name, row.line)
        except MonteRollaError:
            self._count_damaged(row.id, boards_left=-1)
            return
        store, device = self._world.boards, self._device
        own = await (boards_of(store, device) if device else store.listed(row.device))
        namesake = await store.find(row.id)
        # The host may have handed a board over to another browser since the backup.
        if same := same_board(board, [*own, namesake] if namesake and not device else own):
            self._board_ids[row.id] = same.id
            self._add(kept=1, kept_boards=1, boards_left=-1)
            return
        try:
            if device:
                check_board_limit(own)
        except LimitError as error:
            self.leave(error)
            return
        if device or namesake or not re.fullmatch(ID_PATTERN, row.id):
            board = replace(board, id=new_board_id())
        await store.add(device.id if device else row.device, board, min(row.saved, self._world.now()))
        self._board_ids[row.id] = board.id
        self._add(boards=1, boards_left=-1)

    async def _merger(self, starter: str | None) -> Merger:
        device = self._device
        owner, is_local = (device.id, device.is_local) if device else (starter, starter is None)
        if owner not in self._mergers:
            held = await self._world.games.listed(owner or "", is_local, 0, EVERY_GAME)
            self._mergers[owner] = Merger(
                self._world, self._rooms, device, [each for each, _ in held], self._added
            )
        return self._mergers[owner]

    def _add(self, **more: int) -> None:
        self.count = replace(self.count, **{name: getattr(self.count, name) + n for name, n in more.items()})

    def _count_damaged(self, its_id: str, **left: int) -> None:
        self.count = replace(self.count, damaged_ids=[*self.count.damaged_ids, its_id][:_DAMAGED_NAMED])
        self._add(damaged=1, **left)


def _which_open(games: list[StoredGame]) -> list[bool]:
    return [replay(game) is not None for game in games]
