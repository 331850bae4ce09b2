"""Finding a backup's game among those that are held, by its id and by its content.

A game keeps its id if that is free, and otherwise comes as a copy.
"""

import re
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Literal

from monte_rolla.app.backup_file import GameLine
from monte_rolla.app.devices import Device
from monte_rolla.app.game_ids import copy_id, kin_of
from monte_rolla.app.game_rooms import Rooms, guest_in, replay
from monte_rolla.app.ports import World
from monte_rolla.app.stored_types import ID_PATTERN, Entry, StoredGame, checksum_of
from monte_rolla.play.actions import Rolled, SeatGiven, is_well_formed, parse_action
from monte_rolla.play.game import STARTER
from monte_rolla.play.game_content import Log, content_of
from monte_rolla.play.permissions import MAX_ACTIONS, digest

_TELLING_ROLLS = 16
"""Two games do not begin with this many of the same rolls by chance."""

Outcome = Literal["kept", "extended"]


@dataclass(frozen=True)
class Incoming:
    """A backup's game, as it is to be stored."""

    id: str
    setup: str
    starter: str | None
    guests: list[str]
    created: int
    log: Log
    content: Log

    def stored_as(self, game_id: str) -> StoredGame:
        bodies, times = [body for body, _ in self.log], [at for _, at in self.log]
        return StoredGame(game_id, self.setup, self.starter, bodies, self.guests, self.created, times)


def incoming(line: GameLine, device: Device | None, now: int) -> Incoming | None:
    """A device takes every seat. With none, the game is as it was backed up. None if it is malformed."""
    row, log = line.game, line.actions
    if len(log) > MAX_ACTIONS or not is_well_formed(row.setup, (body for body, _ in log)):
        return None
    content = content_of(row.setup, log)
    if device:
        content = [(body, min(at, now)) for body, at in content]
        return Incoming(row.id, row.setup, device.id, [], min(row.created, now), content, content)
    seats = {a.colour: a.holder for body, _ in log if isinstance(a := parse_action(body), SeatGiven)}
    # A page's backup names no devices, so nobody could play a guest's seat in it.
    has_its_guests = set(seats.values()) <= {None, *line.guests}
    guests = line.guests if has_its_guests else []
    return Incoming(
        row.id, row.setup, row.starter, guests, row.created, log if has_its_guests else content, content
    )


class Merger:
    """For one owner and one backup. With a device, it leaves other devices' games alone."""

    def __init__(
        self, world: World, rooms: Rooms, device: Device | None, held: list[str], added: set[str]
    ) -> None:
        self._world, self._store, self._rooms, self._device = world, world.games, rooms, device
        self._by_kin: dict[str, list[str]] = defaultdict(list)
        for game_id in sorted(held):
            self._by_kin[kin_of(game_id)].append(game_id)
        self._strangers = dict(self._by_kin)
        """Those with no kin in the backup."""
        self._by_opening: dict[str, list[str]] | None = None
        self._added = added
        """The ids that this backup's games have taken. They are never merged with each other."""

    def expect(self, game_id: str) -> None:
        """Each game of the backup is announced before the first is merged."""
        self._strangers.pop(kin_of(game_id), None)

    async def merge(self, game: Incoming) -> Outcome | StoredGame:
        """What has become of a held game that is the same one; or else the game to add."""
        free_id, taken = await self._free_id(game)
        behind = []
        async for held in self._held_kin(game, taken):
            if _covers(held, game):
                return "kept"
            behind.append(held)
        for held in behind:
            if await self._extend(held, game):
                return "extended"
        # A stranger stands for one game only: a family may well have two that are alike so far.
        alike = await self._strangers_like(game)
        for game_id in alike:
            other = await self._own(game_id)
            if other and ((is_kept := _covers(other, game)) or await self._extend(other, game)):
                alike.remove(game_id)
                return "kept" if is_kept else "extended"
        self._added.add(free_id)
        return game.stored_as(free_id)

    async def _free_id(self, game: Incoming) -> tuple[str, list[str]]:
        """The first id that it can have, and the earlier ones, which are taken."""
        ids, taken = _ids_for(game), []
        while (game_id := next(ids)) in self._added or await self._store.find(game_id):
            taken.append(game_id)
        return game_id, taken

    async def _held_kin(self, game: Incoming, taken: list[str]) -> AsyncIterator[StoredGame]:
        for game_id in dict.fromkeys([*taken, *self._by_kin.get(kin_of(game.id), ())]):
            held = None if game_id in self._added else await self._own(game_id)
            if held and held.setup == game.setup:
                yield held

    async def _strangers_like(self, game: Incoming) -> list[str]:
        if self._by_opening is None:
            self._by_opening = defaultdict(list)
            for game_id in sorted(each for ids in self._strangers.values() for each in ids):
                if (held := await self._own(game_id)) and (content := _content(held)) is not None:
                    self._by_opening[_opening(held.setup, content)].append(game_id)
        return self._by_opening.get(_opening(game.setup, [body for body, _ in game.content]), [])

    async def _own(self, game_id: str) -> StoredGame | None:
        """The game, unless it is another device's. A guest has it only while it has a seat."""
        held = await self._store.load(game_id)
        if not (held and self._device) or (holder := self._device.holder_in(held.starter)) == STARTER:
            return held
        if not any(holder in body for body in held.actions):
            return None
        game = await self._world.jobs.run("replays", replay, held)
        return held if game and game.takes_part(holder) else None

    async def _extend(self, held: StoredGame, game: Incoming) -> bool:
        """Add what the backup has played further, if that fits."""
        if self._device and self._device.holder_in(held.starter) != STARTER:
            return False
        rest = _rest(held.actions, game.log) or _rest(_content(held), game.content)
        longer = StoredGame(held.id, held.setup, held.starter, [*held.actions, *(body for body, _ in rest)])
        if not rest or await self._world.jobs.run("replays", replay, longer) is None:
            return False
        follows = checksum_of(held.actions)
        for seq, (body, at) in enumerate(rest, len(held.actions) + 1):
            guest = guest_in(parse_action(body))
            entry = Entry(held.id, seq, body, follows, guest if guest in game.guests else None, at=at)
            if not await self._store.append(entry):
                return False
            follows = checksum_of([body], follows)
        if held.id in self._rooms.open:
            await self._rooms.current(held.id)
        return True


def _ids_for(game: Incoming) -> Iterator[str]:
    """The same at every load, so that two loads at once cannot both add it."""
    if re.fullmatch(ID_PATTERN, game.id):
        yield game.id
    for number in count():
        yield copy_id(game.id, game.starter, number)


def _content(held: StoredGame) -> list[str] | None:
    """None for a damaged game."""
    if not is_well_formed(held.setup, held.actions):
        return None
    return [body for body, _ in content_of(held.setup, ((body, 0) for body in held.actions))]


def _opening(setup: str, content: list[str]) -> str:
    """Equal for two games if both are short and the same, or both are long and began the same."""
    rolls = [place for place, body in enumerate(content) if isinstance(parse_action(body), Rolled)]
    end = rolls[_TELLING_ROLLS - 1] + 1 if len(rolls) >= _TELLING_ROLLS else len(content)
    return digest("\n".join([setup, *content[:end]]))


def _rest(held: list[str] | None, log: Log) -> Log:
    """What the log has after the held actions, if it begins with them."""
    return log[len(held) :] if held is not None and held == [body for body, _ in log[: len(held)]] else []


def _covers(held: StoredGame, game: Incoming) -> bool:
    """Whether the backup's game has nothing to add to the held one."""
    if _rest(held.actions, game.log) or (content := _content(held)) is None:
        return False
    return content[: len(game.content)] == [body for body, _ in game.content]
