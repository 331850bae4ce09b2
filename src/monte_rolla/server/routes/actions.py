"""Playing: every tap that changes a game."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from monte_rolla.play import referee
from monte_rolla.play.actions import Action
from monte_rolla.play.game import Game
from monte_rolla.play.view import View
from monte_rolla.rules import COLOURS, Colour
from monte_rolla.server.devices import device_of
from monte_rolla.server.routes.common import Body, Id, Seq, view_reply
from monte_rolla.server.services import Services, services_of

router = APIRouter(tags=["play"])


class Roll(Body):
    kind: Literal["roll"]
    seq: Seq
    face: int | None = Field(None, ge=1, le=6, description="Only in a game with a real die.")


class MoveMarble(Body):
    kind: Literal["move"]
    seq: Seq
    origin: int
    victim: Colour | None = None


class Other(Body):
    """`advance` has a computer take its next action. `agree` and `refuse` answer a request to undo."""

    kind: Literal["advance", "undo", "agree", "refuse"]
    seq: Seq


Wish = Annotated[Roll | MoveMarble | Other, Field(discriminator="kind")]


@router.post("/games/{game_id}/actions", response_model=View)
async def act(game_id: Id, wish: Wish, request: Request) -> Response:
    services = services_of(request)
    is_answer = wish.kind in ("agree", "refuse")
    # An answer can lose a race to each other device's, on another process, and still counts.
    tries_left = len(COLOURS) if is_answer else 1
    while True:
        async with services.rooms.acting(game_id, wish.seq, is_answer) as room:
            action = await _action(services, room.game, room.holder(device_of(request)), wish)
            try:
                await services.rooms.commit(room, action)
                return view_reply(request, room)
            except referee.RefusedError:
                if not (tries_left := tries_left - 1):
                    raise


@router.post("/games/{game_id}/rematch", response_model=View)
async def rematch(game_id: Id, request: Request) -> Response:
    """Start a rematch, unless one is being played. The reply's `rematch` is that game's id."""
    rooms = services_of(request).rooms
    async with rooms.acting(game_id, None) as room:
        setup, seats = referee.rematch(room.game, room.holder(device_of(request)))
        if not await rooms.is_in_play(room.game.rematch):
            stored = await rooms.prepare(setup, seats, room.starter)
            await rooms.commit(room, Action("rematch", game=stored.id), stored)
        return view_reply(request, room)


async def _action(services: Services, game: Game, holder: str, wish: Wish) -> Action:
    if isinstance(wish, Roll):
        return referee.roll(game, holder, services.die, wish.face)
    if isinstance(wish, MoveMarble):
        return referee.move(game, holder, wish.origin, wish.victim)
    if wish.kind == "advance":
        level = referee.computer_to_act(game, holder)
        decision = await services.workers.decide(level, game.position, services.die.chance)
        return referee.computer_action(game, decision, services.die)
    if wish.kind == "undo":
        return referee.undo(game, holder)
    return referee.answer_undo(game, holder, agrees=wish.kind == "agree")
