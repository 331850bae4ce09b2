"""Playing: every tap that changes a game."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

from monte_rolla.play.requests import PLAIN_REQUESTS, MoveRequest, PlayRequest, RollRequest
from monte_rolla.play.view import View
from monte_rolla.rules import Colour
from monte_rolla.server.devices import device_of
from monte_rolla.server.routes.common import Body, Id, Seq, view_reply
from monte_rolla.server.services import app_of

router = APIRouter(tags=["play"])


class Roll(Body):
    kind: Literal["roll"]
    seq: Seq
    face: int | None = Field(None, ge=1, le=6, description="Only in a game with a real die.")

    def request(self) -> PlayRequest:
        return RollRequest(self.face)


class MoveMarble(Body):
    kind: Literal["move"]
    seq: Seq
    origin: int
    victim: Colour | None = None

    def request(self) -> PlayRequest:
        return MoveRequest(self.origin, self.victim)


class PlainRequest(Body):
    """`advance` has a computer take its next action. `agree` and `refuse` answer a request to undo."""

    kind: Literal["advance", "undo", "agree", "refuse"]
    seq: Seq

    def request(self) -> PlayRequest:
        return PLAIN_REQUESTS[self.kind]


@router.post("/games/{game_id}/actions", response_model=View)
async def act(
    game_id: Id,
    body: Annotated[Roll | MoveMarble | PlainRequest, Field(discriminator="kind")],
    request: Request,
) -> Response:
    return view_reply(await app_of(request).games.act(device_of(request), game_id, body.seq, body.request()))


@router.post("/games/{game_id}/rematch", response_model=View)
async def rematch(game_id: Id, request: Request, first: Colour | None = None) -> Response:
    """Start a rematch, unless one is being played. The reply's `rematch` is that game's id.

    `first` moves first. Without it, the order is the last game's.
    """
    return view_reply(await app_of(request).games.rematch(device_of(request), game_id, first))
