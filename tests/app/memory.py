"""Stores that keep everything in memory."""

from dataclasses import dataclass, field, replace

from monte_rolla.app.inline_jobs import InlineJobs
from monte_rolla.app.ports import World
from monte_rolla.app.stored_types import Changes, Entry, Handover, SavedBoard, StoredGame, checksum_of
from monte_rolla.printing import PRINTER
from monte_rolla.qr_codes import qr_code
from monte_rolla.tables import TableFolders


@dataclass
class _Kept:
    setup: str
    starter: str | None
    actions: list[str]
    guests: set[str]
    played: int


@dataclass
class MemoryFamilies:
    kept: dict = field(default_factory=dict)

    async def listed(self, owner, kind):
        return [row for row in self.kept.values() if (row.owner, row.kind) == (owner, kind)]

    async def seats_in(self, game_id):
        return [row for row in self.kept.values() if (row.kind, row.name) == ("seat", game_id)]

    async def count_children(self):
        return sum(row.kind == "child" for row in self.kept.values())

    async def add(self, rows):
        for row in rows:
            self.kept.setdefault((row.owner, row.key), row)

    async def put(self, row):
        self.kept[row.owner, row.key] = row

    async def delete(self, rows):
        for row in rows:
            self.kept.pop((row.owner, row.key), None)


@dataclass
class MemoryGames:
    families: MemoryFamilies = field(default_factory=MemoryFamilies)
    kept: dict[str, _Kept] = field(default_factory=dict)

    async def create(self, *games: StoredGame) -> bool:
        if any(game.id in self.kept for game in games):
            return False
        for game in games:
            self.kept[game.id] = _Kept(
                game.setup, game.starter, list(game.actions), set(game.guests), game.played
            )
        return True

    async def append(self, entry: Entry) -> bool:
        game = self.kept.get(entry.game)
        if game is None or (entry.seq - 1, entry.follows) != (len(game.actions), checksum_of(game.actions)):
            return False
        game.actions.append(entry.body)
        game.played = entry.at
        if entry.guest:
            game.guests.add(entry.guest)
        if entry.rematch:
            await self.create(entry.rematch)
        await self.families.add(entry.family)
        return True

    async def find(self, game_id: str) -> StoredGame | None:
        game = self.kept.get(game_id)
        return StoredGame(game_id, game.setup, game.starter) if game else None

    async def load(self, game_id: str) -> StoredGame | None:
        game = await self.find(game_id)
        return game and replace(game, actions=list(self.kept[game_id].actions))

    async def changes(self, game_id: str, seq: int, checksum: int) -> Changes | None:
        if (game := self.kept.get(game_id)) is None:
            return None
        is_same_log = seq <= len(game.actions) and checksum == checksum_of(game.actions[:seq])
        return Changes(game.starter, game.actions[seq:] if is_same_log else None)

    async def listed(self, device: str, is_local: bool, skip: int, most: int) -> list[tuple[str, int]]:
        own = [
            (game_id, game.played)
            for game_id, game in self.kept.items()
            if device in (game.starter, *game.guests) or (is_local and game.starter is None)
        ]
        return sorted(own, key=lambda each: -each[1])[skip : skip + most]

    async def joined_by(self, device: str) -> list[str]:
        return [game_id for game_id, game in self.kept.items() if device in game.guests]

    async def count(self, starter: str | None = None) -> int:
        return sum(starter in (None, game.starter) for game in self.kept.values())

    async def remove_guest(self, game_id: str, device: str) -> None:
        if game := self.kept.get(game_id):
            game.guests.discard(device)

    async def delete(self, game_id: str) -> bool:
        await self.families.delete(await self.families.seats_in(game_id))
        return self.kept.pop(game_id, None) is not None

    async def expire(self, before: float) -> list[str]:
        old = [game_id for game_id, game in self.kept.items() if game.played < before]
        return [game_id for game_id in old if await self.delete(game_id)]


@dataclass
class MemoryBoards:
    kept: dict[str, tuple[str, SavedBoard, int]] = field(default_factory=dict)
    """By id: the device, the board, and when it was saved."""

    async def listed(self, device: str) -> list[SavedBoard]:
        latest_first = sorted(self.kept.values(), key=lambda each: -each[2])
        return [board for owner, board, _ in latest_first if owner == device]

    async def find(self, board_id: str) -> SavedBoard | None:
        return self.kept[board_id][1] if board_id in self.kept else None

    async def add(self, device: str, board: SavedBoard, at: int) -> None:
        self.kept[board.id] = device, board, at

    async def change(self, device: str, board: SavedBoard, at: int) -> bool:
        if is_own := self._is_own(device, board.id):
            await self.add(device, board, at)
        return is_own

    async def delete(self, device: str, board_id: str) -> None:
        if self._is_own(device, board_id):
            del self.kept[board_id]

    def _is_own(self, device: str, board_id: str) -> bool:
        return board_id in self.kept and self.kept[board_id][0] == device


@dataclass
class MemoryHandovers:
    games: MemoryGames
    boards: MemoryBoards
    kept: dict[str, tuple[Handover, int]] = field(default_factory=dict)

    async def offer(self, ticket: str, handover: Handover, now: int, expires: int) -> None:
        self.kept[ticket] = handover, expires

    async def find(self, ticket: str, now: int) -> Handover | None:
        handover, expires = self.kept.get(ticket, (None, now))
        return handover if now < expires else None

    async def take(self, ticket: str, device: str, now: int) -> Handover | None:
        if handover := await self.find(ticket, now):
            del self.kept[ticket]
            for game_id in self.games.kept.keys() & handover.games:
                self.games.kept[game_id].starter = device
            for board_id in self.boards.kept.keys() & handover.boards:
                await self.boards.add(device, *self.boards.kept[board_id][1:])
        return handover


def memory_world():
    games, boards = MemoryGames(), MemoryBoards()
    return World(
        games,
        boards,
        games.families,
        MemoryHandovers(games, boards),
        InlineJobs(),
        TableFolders(),
        PRINTER,
        qr_code,
    )
