"""All of one device's games and boards as a backup, and another device's taken in as its own."""

import io
import re
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain
from typing import Literal

from monte_rolla.app.backup_file import (
    BoardLine,
    BoardRow,
    GameLine,
    GameRow,
    format_backup,
    lines_of,
    read_backup,
)
from monte_rolla.app.boards import Boards, checked_board
from monte_rolla.app.devices import Device
from monte_rolla.app.games import Export
from monte_rolla.app.limits import GAMES_A_DEVICE, MAX_BACKUP
from monte_rolla.app.ports import World
from monte_rolla.app.rooms import Rooms
from monte_rolla.app.stored import ID_PATTERN, Entry, SavedBoard, StoredGame, checksum_of
from monte_rolla.play.actions import SeatGiven, format_action, is_well_formed
from monte_rolla.play.game import STARTER, Game
from monte_rolla.play.referee import MAX_ACTIONS, digest
from monte_rolla.rules import MonteRollaError

_Outcome = Literal["added", "kept"]


@dataclass(frozen=True)
class Loaded:
    games: int
    """Added, or brought further."""
    boards: int
    kept: int
    """Games and boards that the device had already."""
    damaged: int
    """Left out, since they could not be opened."""


class Backups:
    def __init__(self, world: World, rooms: Rooms, boards: Boards) -> None:
        self._world, self._store, self._rooms, self._boards = world, world.games, rooms, boards

    async def save(self, device: Device) -> Export:
        """It names no owner. Restored by command, its games belong to the server's own machine."""
        lines: list[GameLine | BoardLine] = []
        for game_id, played in (await self._own(device)).items():
            if game := await self._store.load(game_id):
                log = [(body, played) for body in game.actions]
                lines.append(GameLine(GameRow(game_id, game.setup, played, None), log, []))
        now = self._world.now()
        for age, board in enumerate(await self._boards.listed(device)):
            lines.append(BoardLine(BoardRow(board.id, "", board.name, board.line, now - age)))
        text = await self._world.jobs.run("replays", _text_of, lines)
        return Export(f"monte-rolla-{date.fromtimestamp(now)}.jsonl", text)

    async def load(self, device: Device, data: bytes) -> Loaded:
        """Nothing is overwritten, and loading a file again adds only what is still missing."""
        if len(data) > MAX_BACKUP:
            raise MonteRollaError(
                "too-large", f"a page loads a backup of at most {MAX_BACKUP // 1024**2} MiB"
            )
        games, boards, damaged = await self._world.jobs.run("studies", _contents, data)
        own, now = await self._own(device), self._world.now()
        outcomes = Counter(
            [await self._add(replace(game, starter=device.id, at=min(game.at, now)), own) for game in games]
        )
        held = {(board.name, board.line) for board in await self._boards.listed(device)}
        new = [each for each in dict.fromkeys((b.name, b.line) for b in boards) if each not in held]
        for name, line in new:
            await self._boards.save(device, name, line)
        return Loaded(outcomes["added"], len(new), outcomes["kept"] + len(boards) - len(new), damaged)

    async def _own(self, device: Device) -> dict[str, int]:
        # Games that it has joined come on top of those that it may start.
        return dict(await self._store.listed(device.id, device.is_local, 0, 2 * GAMES_A_DEVICE))

    async def _add(self, game: StoredGame, own: dict[str, int]) -> _Outcome:
        """A game whose id is another's, or that has gone another way here, comes as a copy."""
        copies = (
            f"{game.starter} {game.id} {mark}" for mark in ("", checksum_of([game.setup, *game.actions]))
        )
        ids = [game.id] * bool(re.fullmatch(ID_PATTERN, game.id)) + [digest(copy)[:32] for copy in copies]
        for game_id in ids:
            if (held := await self._store.load(game_id)) is None:
                await self._rooms.check_limits(game.starter)
                await self._store.create(replace(game, id=game_id))
                own[game_id] = game.at
                return "added"
            if game_id not in own or held.setup != game.setup:
                continue
            if held.actions[: len(game.actions)] == game.actions:
                break
            if held.starter == game.starter and game.actions[: len(held.actions)] == held.actions:
                await self._extend(held, replace(game, id=game_id))
                return "added"
        return "kept"

    async def _extend(self, held: StoredGame, game: StoredGame) -> None:
        follows = checksum_of(held.actions)
        for seq, body in enumerate(game.actions[len(held.actions) :], len(held.actions) + 1):
            if not await self._store.append(Entry(game.id, seq, body, follows, at=game.at)):
                break
            follows = checksum_of([body], follows)
        if game.id in self._rooms.open:
            await self._rooms.current(game.id)


def _text_of(lines: list[GameLine | BoardLine]) -> str:
    return b"".join(format_backup(lines)).decode()


def _contents(data: bytes) -> tuple[list[StoredGame], list[SavedBoard], int]:
    """The games and boards that open, the oldest board first, and the number of those that do not."""
    lines = list(read_backup(lines_of(io.BytesIO(data))))
    games, boards = [], []
    for line in sorted(lines, key=lambda line: line.board.saved if isinstance(line, BoardLine) else 0):
        try:
            if isinstance(line, BoardLine):
                boards.append(checked_board(line.board.id, line.board.name, line.board.line))
            else:
                games.append(_with_every_seat(line))
        except MonteRollaError:
            continue
    return games, boards, len(lines) - len(games) - len(boards)


def _with_every_seat(line: GameLine) -> StoredGame:
    """Seats that other devices held, or were offered, come back to the starter."""
    setup, bodies = line.game.setup, [body for body, _ in line.actions]
    if len(bodies) > MAX_ACTIONS or not is_well_formed(setup, bodies):
        raise MonteRollaError("game-damaged", "a saved game is damaged")
    game = Game.from_stored(setup, bodies)
    for colour in game.position.players:
        if colour in game.offers or game.holders.get(colour, STARTER) != STARTER:
            bodies.append(format_action(SeatGiven(colour, computer=game.computers.get(colour))))
    played = max(chain([line.game.created], (at for _, at in line.actions)))
    return StoredGame(line.game.id, setup, None, bodies, at=played)
