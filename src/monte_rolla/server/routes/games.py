"""Starting, listing, deleting, exporting and importing games."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import Field

from monte_rolla.bots import Level
from monte_rolla.play import records, referee
from monte_rolla.play.actions import Setup
from monte_rolla.play.game import STARTER, DamagedError, Game
from monte_rolla.play.view import View, view_of
from monte_rolla.record import Record
from monte_rolla.record.text import MAX_NAME
from monte_rolla.rules import Colour, Event, Position
from monte_rolla.server.devices import Device, device_of
from monte_rolla.server.routes.common import BoardText, Body, Id, download, view_reply, while_wanted
from monte_rolla.server.services import services_of
from monte_rolla.storage.games import GameStore

router = APIRouter(tags=["games"])

_PAGE = 12
_TEXT_BODY = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}, "required": True}}


class NewSeat(Body):
    colour: Colour
    name: str = Field("", max_length=MAX_NAME)
    computer: Level | None = None


class NewGame(Body):
    seats: list[NewSeat] = Field(min_length=2, max_length=4, description="In turn order.")
    board: BoardText = "standard"
    rules: str = Field("none", max_length=100)
    real_die: bool = False


@dataclass(frozen=True)
class SavedGame:
    id: str
    played: int
    """When it was last played, in seconds since 1970."""
    view: View | None
    """None if the stored game is damaged."""
    starter: bool
    """Whether this device may delete it. A guest leaves it instead."""


@dataclass(frozen=True)
class SavedGames:
    games: list[SavedGame]
    next: int | None


@dataclass(frozen=True)
class PlayedTurn:
    colour: Colour
    dice: tuple[int, ...]
    events: tuple[Event, ...]
    marbles: dict[Colour, tuple[int, int]]


@dataclass(frozen=True)
class History:
    start: dict[Colour, tuple[int, int]]
    turns: list[PlayedTurn]


@router.post("/games", response_model=View, status_code=201)
async def start_game(new: NewGame, request: Request) -> Response:
    start = Position.start([seat.colour for seat in new.seats], new.board, new.rules)
    record = Record(start, {seat.colour: seat.name for seat in new.seats})
    computers = {seat.colour: seat.computer for seat in new.seats if seat.computer}
    setup = Setup(str(record), computers, new.real_die)
    return view_reply(request, await services_of(request).rooms.create(setup, [], device_of(request).id), 201)


@router.post("/games/import", response_model=View, status_code=201, openapi_extra=_TEXT_BODY)
async def import_game(request: Request) -> Response:
    """Make a saved game of a record. Its people sit at this device."""
    services = services_of(request)
    game = await while_wanted(request, "studies", records.imported, await request.body())
    return view_reply(request, await services.rooms.create(*game, device_of(request).id), 201)


@router.get("/games")
async def list_games(request: Request, skip: Annotated[int, Query(ge=0, le=1_000_000)] = 0) -> SavedGames:
    """This device's games, the latest first. `next` is the `skip` of the next page."""
    return await asyncio.to_thread(_saved_games, services_of(request).rooms.store, device_of(request), skip)


@router.get("/games/{game_id}", response_model=View)
async def show_game(game_id: Id, request: Request) -> Response:
    return view_reply(request, await services_of(request).rooms.current(game_id))


@router.delete("/games/{game_id}", status_code=204)
async def delete_game(game_id: Id, request: Request) -> None:
    rooms = services_of(request).rooms
    # Not through its room, so that a damaged game can be deleted too.
    if stored := await asyncio.to_thread(rooms.store.find, game_id):
        referee.check_starter(device_of(request).holder_in(stored.starter))
        await rooms.delete(game_id)


@router.get("/games/{game_id}/record", response_class=PlainTextResponse)
async def export_game(game_id: Id, request: Request) -> Response:
    room = await services_of(request).rooms.current(game_id)
    record = records.exported(room.game)
    return download(str(record), "text/plain", records.file_name(game_id, record, date.today()))


@router.get("/games/{game_id}/turns")
async def list_turns(game_id: Id, request: Request) -> History:
    room = await services_of(request).rooms.current(game_id)
    return await asyncio.to_thread(_history, room.record_as_it_stands())


def _history(record: Record) -> History:
    turns = [PlayedTurn(t.colour, t.dice, events, after.marbles) for _, t, events, after in record.replay()]
    return History(record.start.marbles, turns)


def _saved_games(store: GameStore, device: Device, skip: int) -> SavedGames:
    found = list(islice(_games_from(store, device, skip), _PAGE + 1))
    return SavedGames([game for _, game in found[:_PAGE]], found[_PAGE][0] if found[_PAGE:] else None)


def _games_from(store: GameStore, device: Device, skip: int) -> Iterator[tuple[int, SavedGame]]:
    """Each with its place in the store's list, which also has games whose seat the device has lost."""
    while listed := store.listed(device.id, device.is_local, skip, _PAGE + 1):
        for place, (game_id, played) in enumerate(listed, skip):
            if stored := store.load(game_id):
                holder = device.holder_in(stored.starter)
                try:
                    view = view_of(game_id, Game.stored(stored.setup, stored.actions), holder, {STARTER})
                except DamagedError:
                    view = None
                if view is None or not view.watching:
                    yield place, SavedGame(game_id, played, view, holder == STARTER)
        skip += len(listed)
