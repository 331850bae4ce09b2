"""`app`'s stores, on IndexedDB. docs/site.md describes the keys and what they hold.

A game's head says how far its log goes. Every change names the head that it saw, which settles each race
between tabs.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any

from monte_rolla.app.stored_types import Changes, Entry, Handover, SavedBoard, StoredGame, checksum_of
from monte_rolla.browser.family_store import additions, seat_removals
from monte_rolla.browser.key_values import Change, KeyValues
from monte_rolla.rules import MonteRollaError


@dataclass(frozen=True)
class _Head:
    id: str
    setup: str
    starter: str | None
    guests: list[str]
    played: int
    seq: int
    checksum: int


@dataclass(frozen=True)
class _Board:
    id: str
    name: str
    line: str
    device: str
    saved: int


def _game_key(game_id: str) -> str:
    """Each key ends in a stroke, so that it is no other's beginning."""
    return f"games/{game_id}/"


def _board_key(board_id: str) -> str:
    return f"boards/{board_id}/"


def _change(key: str, before: _Head | _Board | None, after: _Head | _Board | None) -> Change:
    return Change(key, *(json.dumps(vars(each)) if each else None for each in (before, after)))


def _actions(game_id: str, seq: int, *bodies: str) -> Change:
    """Actions that are stored together share the first one's key: a key costs far more than its text."""
    return Change(f"actions/{game_id}/{seq:06}/", None, "\n".join(bodies))


async def _values(stored: KeyValues, prefix: str) -> list[dict[str, Any]]:
    return list(map(json.loads, (await stored.read(prefix)).values()))


class SiteGames:
    def __init__(self, stored: KeyValues) -> None:
        self._stored = stored

    async def create(self, *games: StoredGame) -> bool:
        return await self._stored.commit([change for game in games for change in _creation(game)])

    async def append(self, entry: Entry) -> bool:
        head = await self._head(entry.game)
        if head is None or (head.seq, head.checksum) != (entry.seq - 1, entry.follows):
            return False
        guests = sorted({*head.guests, entry.guest}) if entry.guest else head.guests
        checksum = checksum_of([entry.body], head.checksum)
        after = replace(head, guests=guests, played=entry.at, seq=entry.seq, checksum=checksum)
        changes = [_change(_game_key(head.id), head, after), _actions(head.id, entry.seq, entry.body)]
        changes += await additions(self._stored, entry.family)
        return await self._stored.commit([*changes, *(_creation(entry.rematch) if entry.rematch else ())])

    async def find(self, game_id: str) -> StoredGame | None:
        head = await self._head(game_id)
        return StoredGame(game_id, head.setup, head.starter) if head else None

    async def load(self, game_id: str) -> StoredGame | None:
        head = await self._head(game_id)
        return StoredGame(game_id, head.setup, head.starter, await self._log(head)) if head else None

    async def changes(self, game_id: str, seq: int, checksum: int) -> Changes | None:
        if (head := await self._head(game_id)) is None:
            return None
        if (head.seq, head.checksum) == (seq, checksum):
            return Changes(head.starter, [])
        log = await self._log(head)
        return Changes(
            head.starter, log[seq:] if seq <= len(log) and checksum_of(log[:seq]) == checksum else None
        )

    async def listed(self, device: str, is_local: bool, skip: int, most: int) -> list[tuple[str, int]]:
        own = [
            (head.id, head.played)
            for head in await self._heads()
            if device in (head.starter, *head.guests) or (is_local and head.starter is None)
        ]
        return sorted(own, key=lambda each: -each[1])[skip : skip + most]

    async def joined_by(self, device: str) -> list[str]:
        return [head.id for head in await self._heads() if device in head.guests]

    async def count(self, starter: str | None = None) -> int:
        if starter is None:
            return await self._stored.count("games/")
        return sum(starter == head.starter for head in await self._heads())

    async def remove_guest(self, game_id: str, device: str) -> None:
        while head := await self._head(game_id):
            after = replace(head, guests=[guest for guest in head.guests if guest != device])
            if await self._stored.commit([_change(_game_key(game_id), head, after)]):
                return

    async def delete(self, game_id: str) -> bool:
        while head := await self._head(game_id):
            log = await self._stored.read(f"actions/{game_id}/")
            gone = [Change(key, body, None) for key, body in log.items()]
            gone += await seat_removals(self._stored, game_id)
            if await self._stored.commit([_change(_game_key(game_id), head, None), *gone]):
                return True
        return False

    async def expire(self, before: float) -> list[str]:
        return [
            head.id for head in await self._heads() if head.played < before and await self.delete(head.id)
        ]

    async def _heads(self, prefix: str = "games/") -> list[_Head]:
        return [_Head(**fields) for fields in await _values(self._stored, prefix)]

    async def _head(self, game_id: str) -> _Head | None:
        return next((head for head in await self._heads(_game_key(game_id)) if head.id == game_id), None)

    async def _log(self, head: _Head) -> list[str]:
        return "\n".join((await self._stored.read(f"actions/{head.id}/")).values()).split("\n")[: head.seq]


def _creation(game: StoredGame) -> Iterator[Change]:
    sums = len(game.actions), checksum_of(game.actions)
    head = _Head(game.id, game.setup, game.starter, sorted(set(game.guests)), game.played, *sums)
    yield _change(_game_key(game.id), None, head)
    if game.actions:
        yield _actions(game.id, 1, *game.actions)


class SiteBoards:
    def __init__(self, stored: KeyValues) -> None:
        self._stored = stored

    async def listed(self, device: str) -> list[SavedBoard]:
        latest_first = sorted(await self._boards("boards/"), key=lambda board: -board.saved)
        return [SavedBoard(b.id, b.name, b.line) for b in latest_first if b.device == device]

    async def find(self, board_id: str) -> SavedBoard | None:
        return next(
            (SavedBoard(b.id, b.name, b.line) for b in await self._boards(_board_key(board_id))), None
        )

    async def add(self, device: str, board: SavedBoard, at: int) -> None:
        await self._stored.commit(
            [_change(_board_key(board.id), None, _Board(**asdict(board), device=device, saved=at))]
        )

    async def change(self, device: str, board: SavedBoard, at: int) -> bool:
        return await self._amend(board.id, device, lambda old: replace(old, **asdict(board), saved=at))

    async def delete(self, device: str, board_id: str) -> None:
        await self._amend(board_id, device, lambda _: None)

    async def _amend(self, board_id: str, device: str, amended: Callable[[_Board], _Board | None]) -> bool:
        key = _board_key(board_id)
        while found := [board for board in await self._boards(key) if board.device == device]:
            if await self._stored.commit([_change(key, found[0], amended(found[0]))]):
                return True
        return False

    async def _boards(self, prefix: str) -> list[_Board]:
        return [_Board(**fields) for fields in await _values(self._stored, prefix)]


class NoHandovers:
    """A site has no host to offer one."""

    async def offer(self, ticket: str, handover: Handover, now: int, expires: int) -> None:
        raise MonteRollaError("needs-server", "handing games over needs a server")

    async def find(self, ticket: str, now: int) -> Handover | None:
        return None

    async def take(self, ticket: str, device: str, now: int) -> Handover | None:
        return None
