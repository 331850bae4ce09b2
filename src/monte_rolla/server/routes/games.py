"""Starting, listing, deleting, exporting and importing games."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field

from monte_rolla.app.games import NewPlayer, SavedGames
from monte_rolla.bots import Level
from monte_rolla.play.view import View
from monte_rolla.record.text import MAX_NAME
from monte_rolla.rules import Colour
from monte_rolla.server.devices import device_of
from monte_rolla.server.routes.common import (
    TEXT_BODY,
    BoardText,
    Body,
    Id,
    download,
    view_reply,
    while_wanted,
)
from monte_rolla.server.services import app_of
from monte_rolla.study.head_start import HeadStart

router = APIRouter(tags=["games"])


class NewSeat(Body):
    colour: Colour
    name: str = Field("", max_length=MAX_NAME)
    computer: Level | None = None
    head_start: list[int] | None = Field(None, min_length=2, max_length=2, description="Two spaces.")


class NewGame(Body):
    seats: list[NewSeat] = Field(min_length=2, max_length=4, description="In turn order.")
    board: BoardText = "standard"
    rules: str = Field("none", max_length=100)
    real_die: bool = False

    def players(self) -> list[NewPlayer]:
        return [NewPlayer(seat.colour, seat.name, seat.computer, seat.head_start) for seat in self.seats]


class HeadStartQuestion(NewGame):
    helped: list[Colour] = Field(min_length=1, max_length=4)


@router.post("/games", response_model=View, status_code=201)
async def start_game(new: NewGame, request: Request) -> Response:
    view = await app_of(request).games.start(
        device_of(request), new.players(), new.board, new.rules, new.real_die
    )
    return view_reply(view, 201)


@router.post("/head-start")
async def find_head_start(asked: HeadStartQuestion, request: Request) -> HeadStart:
    """Where the helped players of a game that is yet to begin should start, for an even race."""
    finding = app_of(request).study.head_start(asked.players(), asked.helped, asked.board, asked.rules)
    return await while_wanted(request, finding)


@router.post("/games/import", response_model=View, status_code=201, openapi_extra=TEXT_BODY)
async def import_game(request: Request) -> Response:
    """Make a saved game of a record. Its people sit at this device."""
    importing = app_of(request).games.import_record(device_of(request), await request.body())
    return view_reply(await while_wanted(request, importing), 201)


@router.get("/games")
async def list_games(request: Request, skip: Annotated[int, Query(ge=0, le=1_000_000)] = 0) -> SavedGames:
    """This device's games, the latest first. `next` is the `skip` of the next page."""
    return await app_of(request).games.listed(device_of(request), skip)


@router.get("/games/{game_id}", response_model=View)
async def show_game(game_id: Id, request: Request, polling: bool = False) -> Response:
    """With `polling`, the device counts as connected for a few seconds, as if it had a socket."""
    return view_reply(await app_of(request).games.view(device_of(request), game_id, polling))


@router.delete("/games/{game_id}", status_code=204)
async def delete_game(game_id: Id, request: Request) -> None:
    await app_of(request).games.delete(device_of(request), game_id)


@router.get("/games/{game_id}/record", response_class=PlainTextResponse)
async def export_game(game_id: Id, request: Request) -> Response:
    export = await app_of(request).games.export_record(game_id)
    return download(export.text, "text/plain", export.file_name)
