"""Boards of one's own: reading, saving, checking and inventing them."""

import secrets
from collections.abc import Iterable, Sized

from monte_rolla.app.devices import Device
from monte_rolla.app.errors import LimitError, MissingError
from monte_rolla.app.limits import BOARDS_A_DEVICE, MAX_BOARD_NAME
from monte_rolla.app.ports import World
from monte_rolla.app.stored import SavedBoard
from monte_rolla.record.text import one_line
from monte_rolla.rules import Board, Rules, SetupError
from monte_rolla.study.check import Check, check_board
from monte_rolla.study.surprise import Size, surprise_board

NO_OWNER = ""
"""Such a board belongs to the server's own machine, as does a game with no starter."""


class Boards:
    """A `board` is a built-in board's name, or a line as someone has typed it."""

    def __init__(self, world: World) -> None:
        self._world, self._store = world, world.boards

    def line(self, board: str) -> str:
        return Board.parse(board).line

    async def check(self, board: str, rules: str = "none") -> Check:
        return await self._world.jobs.run("checks", check_board, Board.parse(board), Rules.parse(rules))

    async def surprise(self, size: Size) -> str:
        return (await self._world.jobs.run("studies", surprise_board, size)).line

    async def listed(self, device: Device) -> list[SavedBoard]:
        return [board for owner in _owners(device) for board in await self._store.listed(owner)]

    async def save(self, device: Device, name: str, board: str) -> SavedBoard:
        """Saving the same again, as after a lost reply, gives the board that is there."""
        new, own = checked_board(new_board_id(), name, board), await self.listed(device)
        if same := same_board(new, own):
            return same
        check_room_for_board(own)
        await self._store.add(device.id, new, self._world.now())
        return new

    async def change(self, device: Device, board_id: str, name: str, board: str) -> SavedBoard:
        changed = checked_board(board_id, name, board)
        for owner in _owners(device):
            if await self._store.change(owner, changed, self._world.now()):
                return changed
        raise MissingError("no-such-board", "this device has no such board; it may have been deleted")

    async def delete(self, device: Device, board_id: str) -> None:
        for owner in _owners(device):
            await self._store.delete(owner, board_id)


def _owners(device: Device) -> list[str]:
    return [device.id, NO_OWNER] if device.is_local else [device.id]


def new_board_id() -> str:
    return secrets.token_hex(8)


def same_board(board: SavedBoard, among: Iterable[SavedBoard]) -> SavedBoard | None:
    return next((each for each in among if (each.name, each.line) == (board.name, board.line)), None)


def check_room_for_board(own: Sized) -> None:
    if len(own) >= BOARDS_A_DEVICE:
        raise LimitError("too-many-boards", f"a device keeps at most {BOARDS_A_DEVICE} boards; delete some")


def checked_board(board_id: str, name: str, board: str) -> SavedBoard:
    if not 0 < len(one_line(name)) <= MAX_BOARD_NAME:
        raise SetupError("bad-request", f"a board needs a name, of at most {MAX_BOARD_NAME} characters")
    return SavedBoard(board_id, one_line(name), Board.parse(board).line)
