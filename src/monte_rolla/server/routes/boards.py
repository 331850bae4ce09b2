"""Boards of one's own: saving, checking, inventing, sharing and printing them."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field

from monte_rolla.app.limits import MAX_BOARD_NAME
from monte_rolla.app.screens import link_path
from monte_rolla.app.stored import SavedBoard
from monte_rolla.drawing.sheets import Sheet
from monte_rolla.links import Link
from monte_rolla.printing import PaperSize, PrintNotes, PrintOrder, print_and_play, print_notes
from monte_rolla.record.text import one_line
from monte_rolla.rules import Board, Rules
from monte_rolla.rules.board import MAX_SLOPE, MAX_WAVES, MIN_SLOPE
from monte_rolla.server.devices import device_of
from monte_rolla.server.routes.common import (
    BoardQuery,
    BoardText,
    Body,
    Id,
    RulesQuery,
    download,
    while_wanted,
)
from monte_rolla.server.routes.links import link_to
from monte_rolla.server.services import app_of, services_of
from monte_rolla.study.check import Check
from monte_rolla.study.surprise import Size

router = APIRouter(tags=["boards"])

NameQuery = Annotated[str, Query(max_length=MAX_BOARD_NAME)]


class NamedBoard(Body):
    name: str = Field(min_length=1, max_length=MAX_BOARD_NAME)
    line: BoardText


@dataclass(frozen=True)
class SlopeLimits:
    shortest: int = MIN_SLOPE
    longest: int = MAX_SLOPE
    most_waves: int = MAX_WAVES


@dataclass(frozen=True)
class SavedBoards:
    boards: list[SavedBoard]
    limits: SlopeLimits


@dataclass(frozen=True)
class Line:
    line: str


class PdfResponse(Response):
    media_type = "application/pdf"


@router.get("/boards")
async def list_boards(request: Request) -> SavedBoards:
    return SavedBoards(await app_of(request).boards.listed(device_of(request)), SlopeLimits())


@router.post("/boards", status_code=201)
async def save_board(board: NamedBoard, request: Request) -> SavedBoard:
    return await app_of(request).boards.save(device_of(request), board.name, board.line)


@router.get("/boards/line")
async def read_line(request: Request, board: BoardQuery) -> Line:
    """The plain line of a board as it was typed."""
    return Line(app_of(request).boards.line(board))


@router.get("/boards/link")
async def share_board(request: Request, board: BoardQuery, name: NameQuery = "") -> Link:
    return link_to(
        request, link_path("editor", board=app_of(request).boards.line(board), name=one_line(name))
    )


@router.get("/boards/check")
async def show_check(request: Request, board: BoardQuery, rules: RulesQuery = "none") -> Check:
    return await while_wanted(request, app_of(request).boards.check(board, rules))


@router.get("/boards/surprise")
async def surprise(request: Request, size: Size) -> Line:
    return Line(await while_wanted(request, app_of(request).boards.surprise(size)))


async def _order(
    board: BoardQuery,
    paper: PaperSize = "a4",
    language: str = "en",
    tiled: bool = False,
    name: NameQuery = "",
    rules: RulesQuery = "none",
    sheet: Sheet = "all",
    numbers: bool = False,
) -> PrintOrder:
    return PrintOrder(Board.parse(board), paper, language, tiled, name, Rules.parse(rules), sheet, numbers)


@router.get("/boards/print", response_class=PdfResponse)
async def print_board(request: Request, order: Annotated[PrintOrder, Depends(_order)]) -> Response:
    pdf = await while_wanted(request, services_of(request).workers.run("prints", print_and_play, order))
    return download(pdf, PdfResponse.media_type, order.file_name)


@router.get("/boards/print/notes")
async def show_print_notes(request: Request, order: Annotated[PrintOrder, Depends(_order)]) -> PrintNotes:
    return await while_wanted(request, services_of(request).workers.run("checks", print_notes, order))


@router.put("/boards/{board_id}")
async def change_board(board_id: Id, board: NamedBoard, request: Request) -> SavedBoard:
    return await app_of(request).boards.change(device_of(request), board_id, board.name, board.line)


@router.delete("/boards/{board_id}", status_code=204)
async def delete_board(board_id: Id, request: Request) -> None:
    await app_of(request).boards.delete(device_of(request), board_id)
