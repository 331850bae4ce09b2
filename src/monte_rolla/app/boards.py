"""Boards of one's own: reading, saving, checking and inventing them."""

import secrets

from monte_rolla.app.devices import Device
from monte_rolla.app.errors import LimitError, MissingError
from monte_rolla.app.limits import BOARDS_A_DEVICE, MAX_BOARD_NAME
from monte_rolla.app.ports import World
from monte_rolla.app.stored import SavedBoard
from monte_rolla.record.text import one_line
from monte_rolla.rules import Board, Rules, SetupError
from monte_rolla.study.check import Check, check_board
from monte_rolla.study.surprise import Size, surprise_board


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
        return await self._store.listed(device.id)

    async def save(self, device: Device, name: str, board: str) -> SavedBoard:
        if len(await self.listed(device)) >= BOARDS_A_DEVICE:
            raise LimitError(
                "too-many-boards", f"a device keeps at most {BOARDS_A_DEVICE} boards; delete some"
            )
        saved = checked_board(secrets.token_hex(8), name, board)
        await self._store.add(device.id, saved, self._world.now())
        return saved

    async def change(self, device: Device, board_id: str, name: str, board: str) -> SavedBoard:
        changed = checked_board(board_id, name, board)
        if not await self._store.change(device.id, changed, self._world.now()):
            raise MissingError("no-such-board", "this device has no such board; it may have been deleted")
        return changed

    async def delete(self, device: Device, board_id: str) -> None:
        await self._store.delete(device.id, board_id)


def checked_board(board_id: str, name: str, board: str) -> SavedBoard:
    if not 0 < len(one_line(name)) <= MAX_BOARD_NAME:
        raise SetupError("bad-request", f"a board needs a name, of at most {MAX_BOARD_NAME} characters")
    return SavedBoard(board_id, one_line(name), Board.parse(board).line)
