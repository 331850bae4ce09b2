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
from monte_rolla.app.family import Family
from monte_rolla.app.input_checks import Within
from monte_rolla.app.requests.input_types import BoardName, BoardText, RulesText
from monte_rolla.app.requests.request_table import request
from monte_rolla.app.stored_types import Id, SavedBoard
from monte_rolla.play.drop import Drop, drop
from monte_rolla.rules import COLOURS, Board, Position, Rules
from monte_rolla.study.board_check import Check, check_of, slope_to_mend
from monte_rolla.study.surprise_board import Size, surprise_board


@dataclass(frozen=True)
class SavedBoards:
    boards: list[SavedBoard]


@dataclass(frozen=True)
class Line:
    line: str


@dataclass(frozen=True)
class Mending:
    slope: int | None
    """From 0. None if a game on the board is of a fair length."""


@request("GET", "/boards")
async def list_boards(call: Call) -> SavedBoards:
    return SavedBoards(await boards_of(call.world.boards, call.device))


@request("POST", "/boards", status=201)
async def save_board(call: Call, name: BoardName, line: BoardText) -> SavedBoard:
    """Saving the same again, as after a lost reply, gives the board that is there."""
    new, own = checked_board(new_board_id(), name, line), await boards_of(call.world.boards, call.device)
    if same := same_board(new, own):
        return same
    check_board_limit(own)
    await call.world.boards.add(call.device.id, new, call.world.now())
    return new


@request("PUT", "/boards/{board_id}")
async def change_board(call: Call, board_id: Id, name: BoardName, line: BoardText) -> SavedBoard:
    changed = checked_board(board_id, name, line)
    for owner in owners_of(call.device):
        if await call.world.boards.change(owner, changed, call.world.now()):
            return changed
    raise MissingError("no-such-board", "this device has no such board; it may have been deleted")


@request("DELETE", "/boards/{board_id}")
async def delete_board(call: Call, board_id: Id) -> None:
    family = Family.of(call.world, call.device)
    # Or else a backup could not give her mountain back to her.
    for child in await family.children():
        if child.board == board_id:
            await family.change(child.id, board=None)
    for owner in owners_of(call.device):
        await call.world.boards.delete(owner, board_id)


@request("GET", "/boards/line")
async def read_board(call: Call, board: BoardText) -> Line:
    """The plain line of a board as it was typed."""
    return Line(Board.parse(board).line)


@request("GET", "/boards/check", "heavy")
async def check_board(call: Call, board: BoardText, rules: RulesText = "none") -> Check:
    return await call.world.jobs.run("checks", check_of, Board.parse(board), Rules.parse(rules))


@request("GET", "/boards/mending", "heavy")
async def find_mending(
    call: Call, board: BoardText, players: Annotated[int, Within(2, 4)], rules: RulesText = "none"
) -> Mending:
    """If the check would call the board endless or very long for so many players, the slope to blame."""
    asked = Board.parse(board), Rules.parse(rules), players
    # It is short, and this queue's worker has just drawn the board.
    return Mending(await call.world.jobs.run("pictures", slope_to_mend, *asked))


@request("POST", "/boards/drop")
async def drop_marble(call: Call, board: BoardText, marbles: dict[str, list[int]], space: int) -> Drop:
    """What the river does with a marble that falls in at `space`. `marbles` has two spaces by colour."""
    return drop(Position.start(COLOURS, board, marbles=marbles), space)


@request("GET", "/boards/surprise", "heavy")
async def invent_board(call: Call, size: Size) -> Line:
    return Line((await call.world.jobs.run("studies", surprise_board, size)).line)
