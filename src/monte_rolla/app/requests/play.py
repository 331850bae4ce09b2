"""Following a game, acting in it, and going on to the next."""

from collections.abc import AsyncGenerator
from dataclasses import replace
from typing import Annotated, Literal

from monte_rolla.app.call_context import Call
from monte_rolla.app.errors import no_such_game
from monte_rolla.app.input_checks import Within, bad_request
from monte_rolla.app.requests.input_types import RecordFile, Seq
from monte_rolla.app.requests.request_table import request
from monte_rolla.app.stored_types import Id
from monte_rolla.bots.levels import needs_tables
from monte_rolla.bots.table import OneTable
from monte_rolla.play import permissions, records
from monte_rolla.play.actions import RematchStarted, Replaced
from monte_rolla.play.game import Game
from monte_rolla.play.requests import (
    AdvanceRequest,
    MoveRequest,
    PlayRequest,
    RollRequest,
    UndoAnswer,
    UndoRequest,
)
from monte_rolla.play.view import View
from monte_rolla.rules import COLOURS, Colour, Move
from monte_rolla.study.advice import decide

Kind = Literal["roll", "move", "advance", "undo", "agree", "refuse"]


@request("GET", "/games/{game_id}")
async def view_game(call: Call, game_id: Id, polling: bool = False) -> View:
    """With `polling`, the device counts as connected for a few seconds, as if it had a socket."""
    room = await call.rooms.current(game_id)
    if polling:
        call.rooms.polled(room, room.holder(call.device))
    return room.view(call.device)


@request("SOCKET", "/games/{game_id}/live")
async def watch_game(call: Call, game_id: Id) -> AsyncGenerator[View, None]:
    """The game now, and after each change. It ends if the device is out of step, and should ask anew."""
    async with call.rooms.listening(call.device, game_id) as listener:
        while not isinstance(news := await listener.outbox.get(), str):
            yield news
    if news == "gone":
        raise no_such_game()


@request("POST", "/games/{game_id}/actions")
async def act(
    call: Call,
    game_id: Id,
    kind: Kind,
    seq: Seq,
    face: Annotated[int, Within(1, 6)] | None = None,
    origin: int | None = None,
    victim: Colour | None = None,
) -> View:
    """A `roll` has a `face` only with a real die. A `move` has an `origin`, and perhaps a `victim`.

    `advance` has a computer take its next action. `agree` and `refuse` answer a request to `undo`.
    """
    asked = _play_request(kind, face, origin, victim)
    is_answer = isinstance(asked, UndoAnswer)
    # An answer can lose a race to each other device's, on another process, and still counts.
    tries_left = len(COLOURS) if is_answer else 1
    while True:
        async with call.rooms.acting(game_id, seq, is_answer) as room:
            game, holder = room.game, room.holder(call.device)
            decision = await _decide(call, game, holder) if kind == "advance" else None
            action = permissions.action_for(game, holder, asked, call.world.die, decision)
            try:
                return (await call.rooms.commit(room, action)).get(holder) or room.view(call.device)
            except permissions.RefusedError:
                if not (tries_left := tries_left - 1):
                    raise


@request("POST", "/games/{game_id}/rematch", query=("first",))
async def rematch(call: Call, game_id: Id, first: Colour | None = None) -> View:
    """Start a rematch, unless one is being played. The reply's `rematch` is that game's id.

    `first` moves first. Without it, the order is the last game's.
    """
    series = await call.rooms.series(game_id)
    permissions.rematch(series[0].game, series[0].holder(call.device), first)
    dead_end = series[-1].game.successor
    async with call.rooms.acting(series[-1].id) as room:
        game, holder = room.game, room.holder(call.device)
        if game.successor == dead_end and game.position.winner and game.takes_part(holder):
            setup = permissions.rematch(game, holder, first if first in game.position.players else None)
            seats = permissions.carried_seats(game, room.id, setup)
            stored = await call.rooms.prepare(setup, seats, room.starter)
            await call.rooms.commit(room, RematchStarted(stored.id), stored)
    return replace(series[0].view(call.device), rematch=(await call.rooms.series(room.id))[-1].id)


@request("POST", "/games/{game_id}/correct", "heavy", status=201)
async def correct_game(call: Call, game_id: Id, record: RecordFile) -> View:
    """Go on from a record instead, in a new game in which every device keeps its seats."""
    setup, actions = await call.world.jobs.run("imports", records.imported, record.read())
    async with call.rooms.acting((await call.rooms.series(game_id))[-1].id) as room:
        permissions.check_starter(room.holder(call.device))
        seats = permissions.carried_seats(room.game, room.id, setup)
        stored = await call.rooms.prepare(setup, [*seats, *actions], room.starter)
        await call.rooms.commit(room, Replaced(stored.id), stored)
    return await view_game(call, stored.id)


@request("GET", "/games/{game_id}/latest")
async def latest_game(call: Call, game_id: Id) -> View:
    """The game that its players have come to, by rematches and corrections."""
    return (await call.rooms.series(game_id))[-1].view(call.device)


def _play_request(kind: Kind, face: int | None, origin: int | None, victim: Colour | None) -> PlayRequest:
    if (face and kind != "roll") or (victim and kind != "move") or (origin is None) == (kind == "move"):
        raise bad_request(kind, "has the wrong fields: a face is for a roll, and a move needs an origin")
    if origin is not None:
        return MoveRequest(origin, victim)
    if kind in ("agree", "refuse"):
        return UndoAnswer(kind == "agree")
    return RollRequest(face) if kind == "roll" else AdvanceRequest() if kind == "advance" else UndoRequest()


async def _decide(call: Call, game: Game, holder: str) -> Move | None:
    level, position, world = permissions.computer_to_act(game, holder), game.position, call.world
    if needs_tables(level) and position.can_move:
        return await world.jobs.run("turns", decide, position, level, await world.tables.for_game(position))
    return decide(position, level, OneTable(), world.die.chance)
