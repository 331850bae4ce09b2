"""Which boards a device owns, and which it may add."""

import secrets
from collections.abc import Iterable, Sized

from monte_rolla.app.devices import Device
from monte_rolla.app.errors import LimitError
from monte_rolla.app.limits import BOARDS_A_DEVICE, MAX_BOARD_NAME
from monte_rolla.app.ports import BoardStore
from monte_rolla.app.stored_types import SavedBoard
from monte_rolla.record.text_lines import one_line
from monte_rolla.rules import Board, SetupError

NO_OWNER = ""
"""Such a board belongs to the server's own machine, as does a game with no starter."""


async def boards_of(store: BoardStore, device: Device) -> list[SavedBoard]:
    return [board for owner in owners_of(device) for board in await store.listed(owner)]


def owners_of(device: Device) -> list[str]:
    return [device.id, NO_OWNER] if device.is_local else [device.id]


def new_board_id() -> str:
    return secrets.token_hex(8)


def same_board(board: SavedBoard, among: Iterable[SavedBoard]) -> SavedBoard | None:
    return next((each for each in among if (each.name, each.line) == (board.name, board.line)), None)


def check_board_limit(own: Sized) -> None:
    if len(own) >= BOARDS_A_DEVICE:
        raise LimitError("too-many-boards", f"a device keeps at most {BOARDS_A_DEVICE} boards; delete some")


def checked_board(board_id: str, name: str, board: str) -> SavedBoard:
    if not 0 < len(one_line(name)) <= MAX_BOARD_NAME:
        raise SetupError("bad-request", f"a board needs a name, of at most {MAX_BOARD_NAME} characters")
    return SavedBoard(board_id, one_line(name), Board.parse(board).line)
