"""Boards of one's own: saving, checking, inventing, sharing and printing them."""

import asyncio
import re
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import Field

from monte_rolla.play.records import slug
from monte_rolla.printing import PaperSize, PrintNotes, PrintOrder, print_and_play, print_notes
from monte_rolla.record.text import one_line
from monte_rolla.rules import Board, SetupError
from monte_rolla.rules.board import MAX_SLOPE, MAX_WAVES, MIN_SLOPE
from monte_rolla.server.devices import device_of
from monte_rolla.server.errors import LimitError, MissingError
from monte_rolla.server.routes.common import BoardQuery, BoardText, Body, Id, download, while_wanted
from monte_rolla.server.routes.links import Link, link_to
from monte_rolla.server.services import services_of
from monte_rolla.server.settings import BOARDS_A_DEVICE, MAX_BOARD_NAME
from monte_rolla.storage.boards import BoardStore, SavedBoard
from monte_rolla.study.check import Check, check_board
from monte_rolla.study.surprise import Size, surprise_board

router = APIRouter(tags=["boards"])

NameQuery = Annotated[str, Query(max_length=MAX_BOARD_NAME)]


class NamedBoard(Body):
    name: str = Field(min_length=1, max_length=MAX_BOARD_NAME)
    line: BoardText

    def cleaned(self) -> tuple[str, str]:
        if not one_line(self.name):
            raise SetupError("bad-request", "a board needs a name")
        return one_line(self.name), Board.parse(self.line).line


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


def _store(request: Request) -> BoardStore:
    return BoardStore(services_of(request).database, device_of(request).id)


@router.get("/boards")
async def list_boards(request: Request) -> SavedBoards:
    return SavedBoards(await asyncio.to_thread(_store(request).listed), SlopeLimits())


@router.post("/boards", status_code=201)
async def save_board(board: NamedBoard, request: Request) -> SavedBoard:
    if len(await asyncio.to_thread(_store(request).listed)) >= BOARDS_A_DEVICE:
        raise LimitError("too-many-boards", f"a device keeps at most {BOARDS_A_DEVICE} boards; delete some")
    return await asyncio.to_thread(_store(request).add, *board.cleaned())


@router.get("/boards/line")
async def read_line(board: BoardQuery) -> Line:
    """The plain line of a board as it was typed."""
    return Line(Board.parse(board).line)


@router.get("/boards/link")
async def share_board(request: Request, board: BoardQuery, name: NameQuery = "") -> Link:
    query = {"board": Board.parse(board).line, "name": one_line(name)}
    encoded = urlencode({key: text for key, text in query.items() if text})
    # A chat drops a link's last punctuation, and strikes through what stands between `~~`.
    return link_to(request, "/editor?" + re.sub("~|[._-]$", lambda sign: f"%{ord(sign[0]):X}", encoded))


@router.get("/boards/check")
async def show_check(request: Request, board: BoardQuery) -> Check:
    return await while_wanted(request, "checks", check_board, Board.parse(board))


@router.get("/boards/surprise")
async def surprise(request: Request, size: Size) -> Line:
    return Line((await while_wanted(request, "studies", surprise_board, size)).line)


async def _order(
    board: BoardQuery,
    paper: PaperSize = "a4",
    language: str = "en",
    tiled: bool = False,
    name: NameQuery = "",
) -> PrintOrder:
    return PrintOrder(Board.parse(board), paper, language, tiled, name)


@router.get("/boards/print", response_class=PdfResponse)
async def print_board(request: Request, order: Annotated[PrintOrder, Depends(_order)]) -> Response:
    pdf = await while_wanted(request, "prints", print_and_play, order)
    words = ("monte-rolla", slug(order.name) or order.board.name, "tiled" * order.tiled)
    return download(pdf, PdfResponse.media_type, f"{'-'.join(filter(None, words))}.pdf")


@router.get("/boards/print/notes")
async def show_print_notes(request: Request, order: Annotated[PrintOrder, Depends(_order)]) -> PrintNotes:
    return await while_wanted(request, "checks", print_notes, order)


@router.put("/boards/{board_id}")
async def change_board(board_id: Id, board: NamedBoard, request: Request) -> SavedBoard:
    changed = SavedBoard(board_id, *board.cleaned())
    if not await asyncio.to_thread(_store(request).change, changed):
        raise MissingError("no-such-board", "this device has no such board; it may have been deleted")
    return changed


@router.delete("/boards/{board_id}", status_code=204)
async def delete_board(board_id: Id, request: Request) -> None:
    await asyncio.to_thread(_store(request).delete, board_id)
