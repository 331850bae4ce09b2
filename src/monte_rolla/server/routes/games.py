"""Starting, listing, deleting, exporting and importing games."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field

from monte_rolla.app.games import NewPlayer, SavedGames, Tidied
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
    counted,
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


class GameToStart(NewGame):
    reuse: bool = Field(False, description="Take the place of the last game, if nothing was done in it.")


class Age(Body):
    days: int = Field(ge=0, le=36_500)


class HeadStartQuestion(NewGame):
    helped: list[Colour] = Field(min_length=1, max_length=4)


@router.post("/games", response_model=View, status_code=201)
async def start_game(new: GameToStart, request: Request) -> Response:
    view = await app_of(request).games.start(
        device_of(request), new.players(), new.board, new.rules, new.real_die, new.reuse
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


@router.post("/games/delete-finished", response_model=Tidied)
async def delete_finished(age: Age, request: Request) -> Response:
    """Delete the finished games that this device started, and last played at least `days` ago.

    With `Accept: application/x-ndjson`, the reply is a line for each step, of which the last is final.
    """
    return await counted(request, app_of(request).games.delete_finished(device_of(request), age.days))


@router.get("/games")
async def list_games(request: Request, skip: Annotated[int, Query(ge=0, le=1_000_000)] = 0) -> SavedGames:
    """This device's games, the latest first. `next` is the `skip` of the next page."""
    return await app_of(request).games.listed(device_of(request), skip)


@router.get("/games/{game_id}", response_model=View)
async def show_game(game_id: Id, request: Request, polling: bool = False) -> Response:
    """With `polling`, the device counts as connected for a few seconds, as if it had a socket."""
    return view_reply(await app_of(request).games.view(device_of(request), game_id, polling))


@router.get("/games/{game_id}/latest", response_model=View)
async def show_latest(game_id: Id, request: Request) -> Response:
    """The game that its players have come to, by rematches and corrections."""
    return view_reply(await app_of(request).games.latest(device_of(request), game_id))


@router.post("/games/{game_id}/correct", response_model=View, status_code=201, openapi_extra=TEXT_BODY)
async def correct_game(game_id: Id, request: Request) -> Response:
    """Go on from a record instead, in a new game in which every device keeps its seats."""
    correcting = app_of(request).games.correct(device_of(request), game_id, await request.body())
    return view_reply(await correcting, 201)


@router.delete("/games/{game_id}", status_code=204)
async def delete_game(game_id: Id, request: Request) -> None:
    await app_of(request).games.delete(device_of(request), game_id)


@router.get("/games/{game_id}/record", response_class=PlainTextResponse)
async def export_game(game_id: Id, request: Request) -> Response:
    export = await app_of(request).games.export_record(game_id)
    return download(export.text, "text/plain", export.file_name)
