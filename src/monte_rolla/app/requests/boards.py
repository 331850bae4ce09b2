"""Boards of one's own: reading, saving, checking and inventing them."""

from dataclasses import dataclass
from typing import Annotated

from monte_rolla.app.board_ownership import (
    boards_of,
    check_board_limit,
    checked_board,
    new_board_id,
    owners_of,
    same_board,
)
from monte_rolla.app.call_context import Call
from monte_rolla.app.errors import MissingError
from monte_rolla.app.input_checks import Within
from monte_rolla.app.limits import MAX_BOARD_NAME
from monte_rolla.app.requests.input_types import BoardText, RulesText
from monte_rolla.app.requests.request_table import request
from monte_rolla.app.stored_types import Id, SavedBoard
from monte_rolla.rules import Board, Rules
from monte_rolla.study.board_check import Check, check_of
from monte_rolla.study.surprise_board import Size, surprise_board

Name = Annotated[str, Within(1, MAX_BOARD_NAME)]


@dataclass(frozen=True)
class SavedBoards:
    boards: list[SavedBoard]


@dataclass(frozen=True)
class Line:
    line: str


@request("GET", "/boards")
async def list_boards(call: Call) -> SavedBoards:
    return SavedBoards(await boards_of(call.world.boards, call.device))


@request("POST", "/boards", status=201)
async def save_board(call: Call, name: Name, line: BoardText) -> SavedBoard:
    """Saving the same again, as after a lost reply, gives the board that is there."""
    new, own = checked_board(new_board_id(), name, line), await boards_of(call.world.boards, call.device)
    if same := same_board(new, own):
        return same
    check_board_limit(own)
    await call.world.boards.add(call.device.id, new, call.world.now())
    return new


@request("PUT", "/boards/{board_id}")
async def change_board(call: Call, board_id: Id, name: Name, line: BoardText) -> SavedBoard:
    changed = checked_board(board_id, name, line)
    for owner in owners_of(call.device):
        if await call.world.boards.change(owner, changed, call.world.now()):
            return changed
    raise MissingError("no-such-board", "this device has no such board; it may have been deleted")


@request("DELETE", "/boards/{board_id}")
async def delete_board(call: Call, board_id: Id) -> None:
    for owner in owners_of(call.device):
        await call.world.boards.delete(owner, board_id)


@request("GET", "/boards/line")
async def read_board(call: Call, board: BoardText) -> Line:
    """The plain line of a board as it was typed."""
    return Line(Board.parse(board).line)


@request("GET", "/boards/check", "heavy")
async def check_board(call: Call, board: BoardText, rules: RulesText = "none") -> Check:
    return await call.world.jobs.run("checks", check_of, Board.parse(board), Rules.parse(rules))


@request("GET", "/boards/surprise", "heavy")
async def invent_board(call: Call, size: Size) -> Line:
    return Line((await call.world.jobs.run("studies", surprise_board, size)).line)
